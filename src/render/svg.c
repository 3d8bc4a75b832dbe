#include "render/svg.h"

#include "core/utf8.h"
#include "render/card_words.h"

void svg_begin(text *out, double width, double height, const char *title)
{
    text_printf(out,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%g\" height=\"%g\" "
                "viewBox=\"0 0 %g %g\" role=\"img\" font-family=\"sans-serif\" fill=\"#1b1b1b\">\n"
                "<title>",
                width, height, width, height);
    text_add_xml(out, title);
    text_printf(out, "</title>\n<rect width=\"%g\" height=\"%g\" fill=\"#fff\"/>\n", width, height);
}

void svg_end(text *out)
{
    text_add(out, "</svg>\n");
}

void svg_label(text *out, double x, double y, double size, const char *style, const char *words)
{
    text_printf(out, "<text x=\"%.1f\" y=\"%.1f\" font-size=\"%g\"%s%s>", x, y, size,
                *style ? " " : "", style);
    text_add_xml(out, words);
    text_add(out, "</text>\n");
}

void svg_cut_label(text *out, double x, double y, double size, const char *style, text *words,
                   size_t most)
{
    if (words_width(text_string(words)) > most) {
        text_truncate(words, utf8_cut(words->bytes, words->length, most - 1));
        text_add(words, "…");
    }
    svg_label(out, x, y, size, style, text_string(words));
    out->failed |= words->failed;
    text_clear(words);
}
