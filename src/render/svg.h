/* The frame and the lettering that all pictures share. */
#ifndef OUTS_RENDER_SVG_H
#define OUTS_RENDER_SVG_H

#include "core/text.h"

/* Opens a picture on a white ground; `title` is what a screen reader says of it. */
void svg_begin(text *out, double width, double height, const char *title);
void svg_end(text *out);

/* `words` may be a user's. `style` is more attributes, such as "text-anchor=\"end\"", or "". */
void svg_label(text *out, double x, double y, double size, const char *style, const char *words);

/* The same for `words` cut to `most` characters. It clears them. */
void svg_cut_label(text *out, double x, double y, double size, const char *style, text *words,
                   size_t most);

#endif
