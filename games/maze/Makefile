# goldcart runs this before it builds the game. GOLDCART_BUILD is the folder that Meson builds in.
GOLDCART_BUILD ?= ../../build

# The converter writes this file last.
generated/sfx_bank.c: art/* music/*
	"$(GOLDCART_BUILD)/games/maze/maze-assets" .
