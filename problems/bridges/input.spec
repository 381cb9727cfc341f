N M         | N 1..10 as "the number of rows" "행의 수"
            | M 1..10 as "the number of columns" "열의 수"
chart[N][M] | in 0 1 as "a cell" "칸의 값"
