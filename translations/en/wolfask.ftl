## Werewolf's own questions and corrections, as the history and undo name them

wolfask-stand = standing for sheriff
wolfask-withdraw = withdrawals
wolfask-direction = { $actor } gives the direction
wolfask-shot = the power of { $actor }
wolfask-heir = { $actor } passes the badge
wolfask-blast = self-destruct
wolfask-duel = the duel
wolfask-concede = Conceded
wolfask-badge = The badge given to
wolfask-stands = whether { $actor } stands
wolfask-aim = the pick of { $actor }
wolfask-give_up = { $actor } taps to concede
