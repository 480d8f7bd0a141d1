"""Sound tables and pictures for the fuzzers to start from."""

from pathlib import Path

from PIL import Image

ZOO = """\
Code,Name,Weight (kg),Top speed,Born,Lap,Height,Price,Rank,Level,Top,Copies,Picture,Text
1A,Lion,190,80 km/h,2019-03-04,1:02.5,3'11",$1.2k,1st,Expert,yes,1,lion.png,Roars.
1B,Mouse,20 g,8 mph,2023-12-25,9:59,0'2",$3,8th,Beginner,,2,,Squeaks.
1C,Zebra,350,65 km/h,2015-07-01,1:15,4'6",$900,3rd,Expert,,1,,
2A,Ému,"36.5",50 km/h,2020-01-31,1:40,5'9",$450,4th,Beginner,,1,,Kicks.
2B,Sloth,n/a,0.2 km/h,2011-11-11,59:00,2'0",$700,7th,Beginner,,1,,
2C,Wolf,30-60,60 km/h,2018-05-09,1:20,2'8",$650,2nd,Expert,,1,,Howls.
"""
BATTLE = """\
Name,Kind,Suit,Amount,Effect,Copies,Text
Sir Sock,character,hearts,,,3,Smells.
Lady Mop,character,fire,9,,3,
Custard,number,hearts,4,,6,
Chilli,number,fire,7,,6,
Mirror,special,,,reflect,2,
Magpie,special,,2,steal,2,
Nap,special,,1,stun,1,
Pep,special,,3,boost,1,
"""


def add_photographs(deck: Path) -> None:
    """For a card called Fox, and the icon :gem:."""
    for name, colour in (("pictures/fox.jpg", "red"), ("icons/gem.jpg", "blue")):
        (deck / name).parent.mkdir(exist_ok=True)
        Image.new("RGB", (200, 150), colour).save(deck / name)
