"""What every hidden-role game has: a table, and a stack of stages. It knows no game's cards."""
