// Everything that a theme may use. docs/themes.md describes it.
#import "kit/areas.typ": *
#import "kit/art.typ": *
#import "kit/battle.typ": *
#import "kit/colours.typ": *
#import "kit/deck.typ": *
#import "kit/fields.typ": *
#import "kit/icons.typ": *
#import "kit/look.typ": *
#import "kit/pictures.typ": *
#import "kit/rich.typ": *
#import "kit/rules-card.typ": *
#import "kit/stats.typ": *
#import "kit/writing.typ": *
