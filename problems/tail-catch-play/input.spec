n m k       | n 3..20 as "the side of the playground" "운동장의 한 변의 길이"
            | m 1..5 as "the number of teams" "팀의 수"
            | k 1..1000 as "the number of rounds" "라운드의 수"
board[n][n] | 0..4 as "a cell" "칸"
