"""Who hears of an event, and bringing it to them.

`routing` queues a notification in the transaction that caused it. A worker's `delivery` then
asks `policy` whether it may go, and hands it to a `Channel`.
"""
