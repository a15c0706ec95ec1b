def solution(
