-- Today's format. Rows that carry a `move` belong to the timeline: they show only while that move is
-- at or before the campaign's cursor, which is all that undo and redo change.

CREATE TABLE campaigns (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    seed TEXT NOT NULL,
    settings TEXT NOT NULL,
    cursor INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    changes INTEGER NOT NULL,
    played TEXT NOT NULL,
    deleted INTEGER NOT NULL,
    last_number INTEGER NOT NULL,
    checksum INTEGER NOT NULL
);

CREATE TABLE moves (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    number INTEGER NOT NULL,
    chapter INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    rolls INTEGER NOT NULL,
    rerolls INTEGER NOT NULL,
    answer TEXT NOT NULL,
    phrases TEXT NOT NULL,
    state TEXT NOT NULL,
    checksum INTEGER NOT NULL,
    PRIMARY KEY (campaign, number)
);
CREATE INDEX moves_by_chapter ON moves (campaign, chapter, number);

CREATE TABLE chapters (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    number INTEGER NOT NULL,
    move INTEGER NOT NULL,
    setup TEXT NOT NULL,
    quest TEXT NOT NULL,
    checksum INTEGER NOT NULL,
    PRIMARY KEY (campaign, number)
) WITHOUT ROWID;
CREATE INDEX chapters_by_move ON chapters (campaign, move);

CREATE TABLE entries (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    number INTEGER NOT NULL,
    move INTEGER NOT NULL,
    chapter INTEGER NOT NULL,
    place INTEGER NOT NULL,
    room INTEGER NOT NULL,
    kind TEXT NOT NULL,
    title TEXT NOT NULL,
    text TEXT NOT NULL,
    picture TEXT NOT NULL,
    audience TEXT NOT NULL,
    dice TEXT,
    original TEXT,
    late INTEGER NOT NULL,
    written INTEGER NOT NULL,
    struck INTEGER,
    aside INTEGER NOT NULL,
    blow INTEGER NOT NULL,
    weight INTEGER NOT NULL,
    foes TEXT NOT NULL,
    checksum INTEGER NOT NULL,
    PRIMARY KEY (campaign, number)
) WITHOUT ROWID;
CREATE INDEX entries_by_chapter ON entries (campaign, chapter, place, number);
CREATE INDEX entries_by_move ON entries (campaign, move);
CREATE INDEX entries_struck ON entries (campaign, struck) WHERE struck IS NOT NULL;
CREATE INDEX entries_written ON entries (campaign, written) WHERE written = 1;

CREATE TABLE facts (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    number INTEGER NOT NULL,
    move INTEGER NOT NULL,
    chapter INTEGER NOT NULL,
    lore TEXT NOT NULL,
    written INTEGER NOT NULL,
    settled INTEGER,
    checksum INTEGER NOT NULL,
    PRIMARY KEY (campaign, number)
) WITHOUT ROWID;
CREATE INDEX facts_by_move ON facts (campaign, move);
CREATE INDEX facts_settled ON facts (campaign, settled) WHERE settled IS NOT NULL;

CREATE TABLE marks (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    move INTEGER NOT NULL,
    mark TEXT NOT NULL,
    checksum INTEGER NOT NULL
);
CREATE INDEX marks_by_move ON marks (campaign, move);
