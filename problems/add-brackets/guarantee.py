def fits_in_an_int(characters: list[int]) -> bool:
    """With any + or -, no value passes 18 * 9^8. Only a plain product can be too large."""
    product = 1
    for digit in characters[::2]:
        product *= digit - ord("0")
    return product < 1 << 31 or any(sign != ord("*") for sign in characters[1::2])
