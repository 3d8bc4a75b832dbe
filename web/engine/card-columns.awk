# Writes the card table as C, a column at a time, to the file that `output` names. card_columns.c
# explains the form. Run it with LC_ALL=C, so that lengths are in bytes.
BEGIN { FS = "\t" }

{
    size += length($0) + 2
    columns = NF > columns ? NF : columns
    gsub(/[\\"?]/, "\\\\&")
    for (column = 1; column <= NF || column == 1; column++) {
        cells[column, ++height[column]] = $column (column < NF ? "\\t" : "\\n")
    }
}

END {
    print "#include <stddef.h>" >output
    print "char data_hearthstone_tsv[" size + 1 "];" >output
    print "const size_t data_hearthstone_tsv_size = " size ";" >output
    print "const char *card_columns[] = {" >output
    for (column = 1; column <= columns; column++) {
        for (row = 1; row <= height[column]; row++) {
            print "\"" cells[column, row] "\"" >output
        }
        print "," >output
    }
    print "};" >output
}
