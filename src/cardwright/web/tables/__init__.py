"""Live tables: their lobbies, their games, and who is at them.

The TableRegistry holds each LiveTable that is in memory. A table has a Lobby (its seats and rules), a
LiveGame, an Audience (who is connected), a TurnTimer and Bots. Routes change it through `lobby_edits` and
`lifecycle`, and sockets through `viewers`. Every change is committed by the AsyncTableStore before it is
shown, and the Cluster brings in what other servers have done.
"""
