# Writes the file INPUT to OUTPUT as a C array called NAME, with a NUL after its last byte.
file(READ "${INPUT}" digits HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${digits}")
file(WRITE "${OUTPUT}" "#include <stddef.h>
const unsigned char ${NAME}[] = {${bytes}0};
const size_t ${NAME}_size = sizeof ${NAME} - 1;
")
