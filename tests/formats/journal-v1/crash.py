def solution(key, lock):
    print(key)
    return [False][key[0][0]]
