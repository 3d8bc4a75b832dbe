/* In the page's modules, these stand in for utf8proc's tables of every letter, which weigh 70 kB
 * gzipped in each. A browser has such tables already. The linker's --wrap sends the engine's calls
 * here, and package/src/letters.ts answers them. */
#include <wchar.h>

#include <utf8proc.h>

#include "bridge.h"

utf8proc_category_t letter_category(utf8proc_int32_t letter) __asm__("__wrap_utf8proc_category");
int letter_width(utf8proc_int32_t letter) __asm__("__wrap_utf8proc_charwidth");
utf8proc_ssize_t letter_fold(utf8proc_int32_t letter, utf8proc_int32_t *folded,
                             utf8proc_ssize_t most, utf8proc_option_t options,
                             const int *boundary) __asm__("__wrap_utf8proc_decompose_char");

/* The engine asks only whether a letter is a space. */
utf8proc_category_t letter_category(utf8proc_int32_t letter)
{
    return host_is_space(letter) ? UTF8PROC_CATEGORY_ZS : UTF8PROC_CATEGORY_CN;
}

int letter_width(utf8proc_int32_t letter)
{
    int width = wcwidth((wchar_t)letter);
    return width > 0 ? width : 0;
}

/* The engine's options are always those of utf8_fold. */
utf8proc_ssize_t letter_fold(utf8proc_int32_t letter, utf8proc_int32_t *folded,
                             utf8proc_ssize_t most, utf8proc_option_t options, const int *boundary)
{
    (void)options;
    (void)boundary;
    utf8proc_ssize_t count = 0;
    for (int32_t part = 0; (part = host_folded(letter, (int32_t)count)) >= 0; count++) {
        if (count < most) {
            folded[count] = part;
        }
    }
    return count;
}
