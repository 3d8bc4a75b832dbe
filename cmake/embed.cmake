# Writes the files INPUTS to OUTPUT as one C string called NAME. A string compiles many times faster
# than a list of bytes. In a .tsv file, each cell is ended by a NUL, which takes the place of its tab.
set(contents "")
foreach(input IN LISTS INPUTS)
  file(READ "${input}" more)
  if(NOT contents STREQUAL "")
    string(APPEND contents "\n")
  endif()
  string(APPEND contents "${more}")
endforeach()
string(REPLACE "\\" "\\\\" contents "${contents}")
string(REPLACE "\"" "\\\"" contents "${contents}")
string(REPLACE "?" "\\?" contents "${contents}")
if(INPUTS MATCHES "\\.tsv$")
  string(REPLACE "\t" "\\000" contents "${contents}")
  string(REPLACE "\n" "\\000\n" contents "${contents}")
endif()
string(REPLACE "\n" "\\n\"\n\"" contents "${contents}")
file(WRITE "${OUTPUT}" "#include <stddef.h>
const char ${NAME}[] = \"${contents}\";
const size_t ${NAME}_size = sizeof ${NAME} - 1;
")
