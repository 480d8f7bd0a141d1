"""A designer's layouts, filled in for each card. typst/layout.typ draws them."""
