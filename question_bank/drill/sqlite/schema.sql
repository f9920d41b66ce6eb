-- Format 2. Every later release must open a store made from this.
-- Each learner's questions and sittings are numbered from 1. JSON is as the model's codec writes it.

CREATE TABLE settings (
    learner TEXT NOT NULL,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (learner, name)
);

CREATE TABLE sittings (
    learner TEXT NOT NULL,
    id INTEGER NOT NULL,
    terms TEXT NOT NULL,            -- JSON
    handed_in INTEGER NOT NULL,
    PRIMARY KEY (learner, id)
);

CREATE TABLE questions (
    learner TEXT NOT NULL,
    id INTEGER NOT NULL,
    reason TEXT NOT NULL,
    hunts TEXT NOT NULL,
    sitting INTEGER,
    bookmark TEXT,                  -- by which a page finds its question again
    variant TEXT NOT NULL,          -- the item's template and seed
    item BLOB NOT NULL,             -- the item as asked: JSON, compressed with zlib
    PRIMARY KEY (learner, id),
    FOREIGN KEY (learner, sitting) REFERENCES sittings
);
CREATE INDEX questions_in_sitting ON questions (learner, sitting, id) WHERE sitting IS NOT NULL;
CREATE INDEX questions_with_bookmark ON questions (learner, bookmark, id) WHERE bookmark IS NOT NULL;
CREATE INDEX questions_of_variant ON questions (learner, variant, id);

CREATE TABLE hints (
    learner TEXT NOT NULL,
    question INTEGER NOT NULL,
    part TEXT NOT NULL,
    taken INTEGER NOT NULL,
    PRIMARY KEY (learner, question, part),
    FOREIGN KEY (learner, question) REFERENCES questions
);

-- A written answer, or one in a sitting, is here before it has an attempt.
CREATE TABLE answers (
    learner TEXT NOT NULL,
    question INTEGER NOT NULL,
    part TEXT NOT NULL,
    text TEXT NOT NULL,
    at TEXT NOT NULL,
    PRIMARY KEY (learner, question, part),
    FOREIGN KEY (learner, question) REFERENCES questions
);

-- The log. No row is ever removed.
CREATE TABLE attempts (
    id INTEGER PRIMARY KEY,
    learner TEXT NOT NULL,
    question INTEGER NOT NULL,
    part TEXT NOT NULL,
    attempt TEXT NOT NULL,          -- JSON
    UNIQUE (learner, question, part),
    FOREIGN KEY (learner, question, part) REFERENCES answers
);
CREATE INDEX attempts_in_order ON attempts (learner, id);

-- The log up to one attempt, summed up. Without its row it is worked out again.
CREATE TABLE standings (
    learner TEXT PRIMARY KEY,
    rules INTEGER NOT NULL,
    through INTEGER NOT NULL,
    standing TEXT NOT NULL          -- JSON
);

-- Questions of format 1 from a user's own bank, whose subject is not known until that is loaded.
CREATE TABLE unplaced (
    question INTEGER PRIMARY KEY,
    template TEXT NOT NULL,
    title TEXT NOT NULL,
    skills TEXT NOT NULL
);
