print(1)  # 초안
