"""The rules of the table itself, whatever its game: seats, undo, talk and the safety tools."""
