-- A class as schema 1 stores it. Every later release must open it whole.
BEGIN TRANSACTION;
CREATE TABLE turntwo_classes (
	code TEXT NOT NULL,
	teacher TEXT NOT NULL,
	lesson_name TEXT NOT NULL,
	step TEXT NOT NULL,
	revealed TEXT NOT NULL,
	board TEXT NOT NULL,
	paused BOOLEAN NOT NULL,
	own_pace BOOLEAN NOT NULL,
	locked BOOLEAN NOT NULL,
	ended BOOLEAN NOT NULL,
	show_tally BOOLEAN NOT NULL,
	show_code BOOLEAN NOT NULL,
	spotlight BIGINT NOT NULL,
	frame BIGINT NOT NULL,
	version BIGINT NOT NULL,
	activity BIGINT NOT NULL,
	used_at BIGINT NOT NULL,
	PRIMARY KEY (code)
);
INSERT INTO "turntwo_classes" VALUES('CDF347','8a83665f3798727f14f92ad0e6c99fdab08ee731d6cd644c131223fd2f4fed2a','trick','play','','1|6d.3h.qs.kh.3s.7s.6s.2c.qd.4c|6d.3h.qs.kh.3s.7s.6s.2c.qd.4c|6d.3h.qs.kh.3s.7s.6s.2c.qd.4c|||0|',0,0,0,0,0,0,0,0,1,3,1799082165);
CREATE TABLE turntwo_pupils (
	code TEXT NOT NULL,
	token TEXT NOT NULL,
	seat BIGINT NOT NULL,
	name TEXT NOT NULL,
	step TEXT NOT NULL,
	own TEXT NOT NULL,
	spare TEXT NOT NULL,
	answers JSON NOT NULL,
	PRIMARY KEY (code, token),
	FOREIGN KEY(code) REFERENCES turntwo_classes (code) ON DELETE CASCADE
);
INSERT INTO "turntwo_pupils" VALUES('CDF347','0d6ba19b62531ccb0deb8804313eca283c69560f66f1b7b8a2c1592ae8c35c6b',1,'Brave Otter','watch','1|kh.10d.kd.9d.as.8d.3h.9h.qd.10h|kh.10d.kd.9d.as.8d.3h.9h.qd.10h|9d.as.8d.3h.9h.qd.10h.10D.KH.kd|t2.c3||0|','1|9c.2s.6c.qh.5h.7d.7s.kc.2h.qd|9c.2s.6c.qh.5h.7d.7s.kc.2h.qd|9c.2s.6c.qh.5h.7d.7s.kc.2h.qd|||0|','{"predict": "It depends"}');
CREATE TABLE turntwo_schema (
	version INTEGER NOT NULL
);
INSERT INTO "turntwo_schema" VALUES(1);
COMMIT;
