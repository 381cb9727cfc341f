N              | N 3..29 as "the painting's side" "그림의 크기"
               | N % 2 = 1 as "N is odd." "N은 홀수입니다."
painting[N][N] | 1..10 as "a cell's colour" "칸의 색"
