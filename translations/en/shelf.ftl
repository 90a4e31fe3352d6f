# Groups, decks and house rules, saved by name.

shelf-name = A name to save it under
shelf-save = Save
shelf-replace = Replace
shelf-saved = Saved as “{ $name }”.
shelf-empty = Nothing is saved here yet.
shelf-use = Use
shelf-delete = Delete “{ $name }”
shelf-deleted = Deleted “{ $name }”
shelf-undo = Undo
