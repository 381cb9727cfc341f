N             | N 2..50 as "the number of innings" "이닝의 수"
results[N][9] | 0..4 as "a player's result" "선수의 결과"
