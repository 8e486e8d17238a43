-- A class as schema 2 stores it. Every later release must open it whole.
BEGIN TRANSACTION;
CREATE TABLE turntwo_classes (
	code TEXT NOT NULL,
	teacher TEXT NOT NULL,
	"plan" TEXT NOT NULL,
	language TEXT NOT NULL,
	name TEXT NOT NULL,
	homework BOOLEAN NOT NULL,
	step TEXT NOT NULL,
	revealed TEXT NOT NULL,
	paused BOOLEAN NOT NULL,
	own_pace BOOLEAN NOT NULL,
	locked BOOLEAN NOT NULL,
	ended BOOLEAN NOT NULL,
	show_tally BOOLEAN NOT NULL,
	show_code BOOLEAN NOT NULL,
	ask_names BOOLEAN NOT NULL,
	hide_names BOOLEAN NOT NULL,
	pace BIGINT NOT NULL,
	set_off TEXT NOT NULL,
	board TEXT NOT NULL,
	spotlight BIGINT NOT NULL,
	frame BIGINT NOT NULL,
	press TEXT NOT NULL,
	version BIGINT NOT NULL,
	activity BIGINT NOT NULL,
	opened_at BIGINT NOT NULL,
	used_at BIGINT NOT NULL,
	PRIMARY KEY (code)
);
INSERT INTO "turntwo_classes" VALUES('CDF347','8a83665f3798727f14f92ad0e6c99fdab08ee731d6cd644c131223fd2f4fed2a','{"version":1,"title":"The trick that can''t fail","steps":[{"slug":"watch","screen":"class/watch"},{"slug":"predict","screen":"class/predict"},{"slug":"play","screen":"class/play"},{"slug":"wall","screen":"class/wall"},{"slug":"break","screen":"class/break"},{"slug":"mats","screen":"why/mats"},{"slug":"turn","screen":"why/turn"},{"slug":"even-cut","screen":"why/even-cut"},{"slug":"odd-cut","screen":"why/odd-cut"},{"slug":"exit","screen":"class/exit"},{"slug":"home","screen":"class/perform"}],"blurb":"Everyone mixes their own cards, and everyone gets the same result. Then the class proves why.","aim":"Pupils meet an invariant, test it, and use parity to prove that it always holds.","emblem":["as","QH","ks","5S"],"ages":"11–16","materials":"A projector, and a device or ten cards for each pupil."}','en','9B',1,'watch','',0,0,0,0,0,1,1,0,0,'','1|ah.5c.ad.7s.7h.6c.jc.jh.kd.9d|ah.5c.ad.7s.7h.6c.jc.jh.kd.9d|ah.5c.ad.7s.7h.6c.jc.jh.kd.9d|||0|',0,0,'',0,9,1799098549,1799098550);
CREATE TABLE turntwo_keys (
	code TEXT NOT NULL,
	token TEXT NOT NULL,
	PRIMARY KEY (code, token),
	FOREIGN KEY(code) REFERENCES turntwo_classes (code) ON DELETE CASCADE
);
INSERT INTO "turntwo_keys" VALUES('CDF347','8a83665f3798727f14f92ad0e6c99fdab08ee731d6cd644c131223fd2f4fed2a');
INSERT INTO "turntwo_keys" VALUES('CDF347','08438b6c6177fbd02114773769dca4d10748a2b63ad677eba03dc67bea439980');
CREATE TABLE turntwo_pupils (
	code TEXT NOT NULL,
	token TEXT NOT NULL,
	seat BIGINT NOT NULL,
	name TEXT NOT NULL,
	step TEXT NOT NULL,
	pace BIGINT NOT NULL,
	games JSON NOT NULL,
	replies JSON NOT NULL,
	label TEXT NOT NULL,
	press TEXT NOT NULL,
	opened JSON NOT NULL,
	PRIMARY KEY (code, token),
	FOREIGN KEY(code) REFERENCES turntwo_classes (code) ON DELETE CASCADE
);
INSERT INTO "turntwo_pupils" VALUES('CDF347','0d6ba19b62531ccb0deb8804313eca283c69560f66f1b7b8a2c1592ae8c35c6b',1,'Brave Otter','play',0,'{"own10": "1|kc.2h.3d.8d.kd.6c.6h.6d.5d.10h|kc.2h.3d.8d.kd.6c.6h.6d.5d.10h|8d.kd.6c.6h.6d.5d.10h.2H.KC.3d|t2.c3||0|"}','{"predict": {"first": "it-depends", "answer": "it-depends", "typed": "it-depends"}, "mats": {"first": "0", "answer": "5", "typed": "5"}}','Front row','','["wall"]');
CREATE TABLE turntwo_schema (
	version INTEGER NOT NULL
);
INSERT INTO "turntwo_schema" VALUES(2);
CREATE INDEX ix_turntwo_keys_token ON turntwo_keys (token);
COMMIT;
