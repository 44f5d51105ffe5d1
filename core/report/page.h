/* A report's HTML. It needs no server, and loads nothing from outside its folder. */
#pragma once

#include "core/result/result.h"

#define PAGE_START "<!DOCTYPE html>\n<!-- goldcart report -->\n"

/* The results' folders start with `folder`, in which the page will lie. */
GString *page_write(const char *folder, const GPtrArray *results);
