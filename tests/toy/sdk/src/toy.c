#include <toy.h>

void __toy_sleep(void);

void toy_wait_frame(void)
{
    __toy_sleep();
}
