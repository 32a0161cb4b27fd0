CREATE TABLE n (id INTEGER PRIMARY KEY, word TEXT NOT NULL, big INTEGER, real REAL, bytes BLOB)
WITH RECURSIVE c(i, x) AS (SELECT 1, 7 UNION ALL SELECT i + 1, (x * 1103515245 + 12345) % 2147483648 FROM c WHERE i < 400) INSERT INTO n SELECT i, printf('%x-%.*c é%d', x, x % 70, char(97 + x % 26), x % 13), (x - 1073741824) * x, x / 1024.0, CAST(printf('%.*c', x % 5000 * (i % 20 = 0) + 1, 'b') AS BLOB) FROM c
CREATE INDEX by_word ON n (word COLLATE NOCASE DESC, big)
SELECT count(*), sum(length(word)), min(big), max(big), sum(big % 1000003), sum(real), sum(length(bytes)) FROM n
SELECT id, word FROM n ORDER BY word COLLATE NOCASE DESC LIMIT 3 OFFSET 200
SELECT substr(word, -2) AS tail, count(*), max(id) FROM n WHERE word LIKE '%A%' AND word GLOB '[0-7]*' GROUP BY tail HAVING count(*) > 8
UPDATE n SET word = upper(replace(word, '-', '--')), big = big >> 7 WHERE id % 3 = 0
DELETE FROM n WHERE id % 7 = 0
SELECT sum(a.big & 0xffff), count(DISTINCT b.word) FROM n a JOIN n b ON a.id = b.id * 2 + 1
SELECT id, sum(id) OVER (ORDER BY big ROWS 2 PRECEDING), rank() OVER (ORDER BY length(word)) FROM n WHERE id < 5 ORDER BY id
SELECT 9223372036854775807 + 1 > 1e18, -9223372036854775808 / 3, 7 % -3, 1 << 62, -8 >> 1, 5 / 0, CAST(1e30 AS INTEGER), CAST('12abc' AS INTEGER), round(2.5), round(-1.005, 1), 1e100, 0.5 / 4
SELECT printf('%5.2f|%-6s|%,d|%e|%q|%llu', 3.14159, 'é', 1234567, 12345.678, 'it''s', -1), hex('€😀'), unicode('😀'), length('€😀'), instr('abcabc', 'ca'), trim('xxaxx', 'x'), quote(x'00ff')
SELECT date('2024-02-29', '+1 year'), strftime('%j %w %H:%M:%f', 1700000000.25, 'unixepoch'), julianday('2000-01-01 12:00'), datetime(0, 'unixepoch', 'weekday 1')
SELECT json_extract('{"a":[1,{"b":"é\n"}]}', '$.a[1].b') = 'é' || char(10), json_group_array(value * 2) FROM json_each('[1,2.5,3]')
SELECT sqrt(16), pow(2, 10), log2(1024), ceil(-1.5), trunc(-1.5), round(sin(pi() / 6), 6), round(asinh(-2), 6), mod(7.5, 2)
CREATE VIRTUAL TABLE fox_texts USING fts5(body)
INSERT INTO fox_texts (rowid, body) SELECT id, word || ' the quick fox ' || (id % 10) FROM n WHERE id < 200
SELECT count(*), min(rowid), max(rowid) FROM fox_texts WHERE fox_texts MATCH 'qui* AND "fox 3"'
CREATE VIRTUAL TABLE boxes USING rtree(id, x0, x1, y0, y1)
INSERT INTO boxes SELECT id, id % 20, id % 20 + 1.5, id / 20, id / 20 + 1.5 FROM n WHERE id < 300
SELECT count(*), sum(id) FROM boxes WHERE x0 >= 5 AND x1 <= 9 AND y1 < 7
CREATE TEMP TABLE log (what)
CREATE TEMP TRIGGER told AFTER UPDATE ON n BEGIN INSERT INTO log VALUES (old.id || '>' || new.word); END
INSERT INTO n (id, word) VALUES (1, 'new') ON CONFLICT (id) DO UPDATE SET word = "a string in double quotes"
SELECT * FROM log
ALTER TABLE n ADD COLUMN more DEFAULT 4
ANALYZE
VACUUM
SELECT sum(more), count(*) FROM n WHERE word > 'a' COLLATE NOCASE OR big < 0
PRAGMA integrity_check
