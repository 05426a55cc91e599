#import "notecards.typ": *
#notecards((blank[The mice],))
