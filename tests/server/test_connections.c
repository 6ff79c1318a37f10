#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "server/caps.h"
#include "server/connections.h"
#include "support/unit.h"

enum { MOST = CAP_CONNECTIONS + 2 };

typedef struct {
    Connections *all;
    Connection *added[MOST];
    int ends[MOST][2];
    size_t count;
} Crowd;

static Connection *arrive(Crowd *crowd, const char *client)
{
    int *ends = crowd->ends[crowd->count];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    return crowd->added[crowd->count++] = connections_add(crowd->all, ends[0], client);
}

static bool was_hung_up_on(const Crowd *crowd, size_t index)
{
    return poll(&(struct pollfd){.fd = crowd->ends[index][1], .events = POLLIN}, 1, 0) > 0;
}

static void disperse(Crowd *crowd)
{
    for (size_t i = 0; i < crowd->count; i++) {
        connection_remove(crowd->added[i]);
        close(crowd->ends[i][0]);
        close(crowd->ends[i][1]);
    }
    connections_destroy(crowd->all);
}

TEST(the_client_with_most_connections_loses_an_idle_one_and_then_a_slow_one)
{
    enum { ANNS_IDLE, BOS_WORKING, BOS_FIRST_SLOW, BOS_IDLE = CAP_CONNECTIONS - 1 };
    Crowd crowd = {.all = connections_create()};
    arrive(&crowd, "ann");
    connection_begin_request(arrive(&crowd, "proxy"), "bo");
    assert_true(connection_begin_work(crowd.added[BOS_WORKING]));
    while (crowd.count < BOS_IDLE)
        connection_begin_request(arrive(&crowd, "proxy"), "bo");
    arrive(&crowd, "bo");

    arrive(&crowd, "cy");
    assert_true(was_hung_up_on(&crowd, BOS_IDLE) && !was_hung_up_on(&crowd, BOS_FIRST_SLOW));
    arrive(&crowd, "cy");
    for (size_t i = 0; i < crowd.count; i++)
        assert_int_equal(was_hung_up_on(&crowd, i), i == BOS_IDLE || i == BOS_FIRST_SLOW);
    disperse(&crowd);
}

TEST(a_client_has_its_share_of_requests_and_of_bytes_and_no_more)
{
    Crowd crowd = {.all = connections_create()};
    for (size_t i = 0; i < CAP_CLIENT_REQUESTS; i++)
        assert_true(connection_begin_work(arrive(&crowd, "ann")));
    Connection *first = crowd.added[0], *last = arrive(&crowd, "ann"), *bos = arrive(&crowd, "bo");
    assert_true(connection_hold(first, CAP_CLIENT_BYTES));

    assert_false(connection_begin_work(last) || connection_hold(last, 1));
    assert_true(connection_begin_work(bos) && connection_hold(bos, 1));
    connection_end_work(first);
    connection_end_request(first);
    assert_true(connection_begin_work(last) && connection_hold(last, 1));
    disperse(&crowd);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_client_with_most_connections_loses_an_idle_one_and_then_a_slow_one),
        cmocka_unit_test(a_client_has_its_share_of_requests_and_of_bytes_and_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
