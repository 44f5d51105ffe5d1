# goldcart runs this before it builds the game. GOLDCART_BUILD is the folder that Meson builds in.
GOLDCART_BUILD ?= ../../build

# A folder changes when a file in it is added, renamed or removed.
generated/assets.c: art rooms art/* rooms/*
	"$(GOLDCART_BUILD)/games/dungeon/dungeon-assets" .
