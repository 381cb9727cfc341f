N             | N in 1 3 5 7 9 11 13 15 17 19 as "the length of the expression" "수식의 길이"
expression[N] | letters 0-9 +-* as "a character" "수식의 글자"
              | (i % 2 = 0 and expression >= "0") or (i % 2 = 1 and expression < "0") as "Digits and operators take turns, and the first and the last character are digits." "숫자와 연산자가 번갈아 나오고, 첫 글자와 마지막 글자는 숫자입니다."
