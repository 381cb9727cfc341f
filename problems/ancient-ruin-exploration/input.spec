K M        | K 1..10 as "the number of turns" "턴의 수"
           | M 10..300 as "the count of numbers on the wall" "벽에 적힌 수의 개수"
ruin[5][5] | 1..7 as "a piece" "조각의 종류"
wall[M]    | 1..7 as "a number on the wall" "벽에 적힌 수"
