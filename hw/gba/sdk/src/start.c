/* What the usual start-up code does. toolchain/prepare.c says which parts the game counts on. */
#ifdef __GOLDCART__
#include "internal.h"

#include <goldcart.h>

int main(int count, char **arguments);
void AgbMain(void);

#ifdef GOLDCART_AGB_MAIN
int main(int count, char **arguments)
{
    AgbMain();
    return 0;
}
#endif

void __goldcart_start(void)
{
#ifdef GOLDCART_INTR_TABLE
    ham_install_dispatcher();
#endif
    main(0, (char **)0);
}
#endif
