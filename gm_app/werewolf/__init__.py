"""Werewolf: its words, art and narration, on the screens that hidden-role games share."""
