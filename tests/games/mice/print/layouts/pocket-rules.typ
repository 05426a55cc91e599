#import "pocketmod.typ": *
#pocketmod(("Cover", cover[Squeak]), ..(("Rules", [Roll a d#data.die.]),) * 6, ("Map", map-page))
