"""The times that a character can live in."""

import re

# The last year whose inventions a character of each era may know. Longer names come first.
ERAS = {
    "science fiction": 3000,
    "urban fantasy": 2100,
    "early modern": 1750,
    "middle ages": 1450,
    "wild west": 1895,
    "bronze age": -1000,
    "stone age": -4000,
    "prehistoric": -4000,
    "ancient": 400,
    "antiquity": 400,
    "medieval": 1450,
    "fantasy": 1600,
    "renaissance": 1600,
    "age of sail": 1800,
    "industrial": 1880,
    "victorian": 1901,
    "steampunk": 1910,
    "cold war": 1985,
    "modern": 2100,
    "contemporary": 2100,
    "present": 2100,
    "cyberpunk": 3000,
    "sci-fi": 3000,
    "futur": 3000,
    "any": 3000,
}
DATE = re.compile(r"(-?\d{1,5})(s\b)?(?:(?:st|nd|rd|th)[ -](century))?\s*(bc)?")


def year_of(era: str) -> int:
    text = era.lower()
    if date := DATE.search(text):
        number, decade, century, before = date.groups()
        if before:
            return -(int(number) - 1) * 100 if century else -int(number)
        return int(number) * (100 if century else 1) + (9 if decade else 0)
    for name, year in ERAS.items():
        if re.search(rf"\b{name}", text):
            return year
    raise ValueError(
        f"'{era}' is not a known era; give a year, a century, or one of ancient, medieval, "
        "fantasy, renaissance, industrial, victorian, modern, future and any"
    )
