def solution(brackets: str) -> list[int]:
    partners = [0] * len(brackets)
    opened: list[int] = []
    for place, bracket in enumerate(brackets):
        if bracket == "(":
            opened.append(place)
        else:
            partners[place] = opened.pop()
            partners[partners[place]] = place
    return partners
