sheet[10][10] | in 0 1 as "a cell" "칸의 값"
