CREATE VIRTUAL TABLE mail USING fts3(subject VARCHAR(256) NOT NULL, body TEXT)
INSERT INTO mail VALUES ('Lunch order', 'The slow order came; it was a software problem, not the café''s.')
INSERT INTO mail (docid, subject, body) VALUES (10, 'Software feedback', 'found it too slow'), (11, 'SLOW lunch', NULL), (12, 42, 'e-mail at Café')
INSERT INTO mail (subject, body) VALUES ('long', 'a b c d e f g h i j k l m n o p q r s t needle u v w x y z aa bb cc dd ee ff gg.')
SELECT last_insert_rowid(), changes(), count(*), typeof(max(docid)) FROM mail
SELECT group_concat(docid) FROM mail WHERE mail MATCH 'slow'
SELECT group_concat(docid) FROM mail WHERE subject MATCH 'slow'
SELECT group_concat(docid) FROM mail WHERE mail MATCH 'body:soft* lunch'
SELECT group_concat(docid) FROM mail WHERE mail MATCH '"too slo*" OR 42'
SELECT group_concat(docid) FROM mail WHERE mail MATCH 'slow NEAR/5 problem'
SELECT group_concat(docid) FROM mail WHERE mail MATCH 'problem NEAR/6 slow'
SELECT group_concat(docid) FROM mail WHERE mail MATCH '*caf*'
SELECT group_concat(docid) FROM mail WHERE mail MATCH 'slow-lunch'
SELECT group_concat(docid) FROM mail WHERE mail MATCH 'slow found OR came'
SELECT count(*) FROM mail WHERE mail MATCH ''
SELECT offsets(mail), hex(matchinfo(mail)) FROM mail WHERE mail MATCH '"slow order" café lunch'
SELECT snippet(mail) FROM mail WHERE mail MATCH 'software OR needle'
SELECT snippet(mail, '[', ']', '…', 1, 4) FROM mail WHERE mail MATCH 'needle'
UPDATE mail SET body = 'fast' WHERE mail MATCH 'found'
UPDATE mail SET docid = 20 WHERE rowid = 11
INSERT OR IGNORE INTO mail (docid, body) VALUES (10, 'ignored')
REPLACE INTO mail (rowid, body) VALUES (12, 'fast too')
DELETE FROM mail WHERE docid = 1
INSERT INTO mail (mail) VALUES ('optimize')
ALTER TABLE mail RENAME TO post
SELECT docid, subject, body FROM post WHERE post MATCH 'fast OR lunch'
DROP TABLE post
SELECT count(*) FROM sqlite_master WHERE name LIKE 'post%' OR name LIKE 'mail%'
CREATE TABLE notes (id INTEGER PRIMARY KEY, title TEXT, tag TEXT)
CREATE VIRTUAL TABLE IF NOT EXISTS `found` USING FTS4(`title` TEXT NOT NULL, `tag` TEXT, tokenize=unicode61 `tokenchars=.`, content=`notes`, notindexed=`tag`, prefix=`2,3`, order=DESC)
CREATE TRIGGER a BEFORE DELETE ON `notes` BEGIN DELETE FROM `found` WHERE `docid`=OLD.`rowid`; END
CREATE TRIGGER b AFTER INSERT ON `notes` BEGIN INSERT INTO `found`(`docid`, `title`, `tag`) VALUES (NEW.`rowid`, NEW.`title`, NEW.`tag`); END
INSERT INTO notes (title, tag) VALUES ('Élan vital', 'x'), ('ПРИВЕТ elan v1.2', 'y'), ('gone elan', 'z'), ('other', 'elan')
DELETE FROM notes WHERE id = 3
SELECT id, notes.title FROM notes JOIN found ON id = found.rowid WHERE found MATCH 'elan' ORDER BY id
SELECT docid, hex(matchinfo(found, 'pcn')) FROM found WHERE found MATCH '^привет v1.2'
CREATE VIRTUAL TABLE stems USING fts4(tokenize=porter)
INSERT INTO stems VALUES ('Right now they''re very frustrated'), ('technologies'), ('hopping ponies agreed'), ('hoping')
SELECT word, (SELECT group_concat(docid) FROM stems WHERE content MATCH word) FROM (SELECT column1 AS word FROM (VALUES ('frustration'), ('technology'), ('hop pony agree'), ('hope')))
