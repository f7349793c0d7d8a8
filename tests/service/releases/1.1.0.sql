BEGIN TRANSACTION;
CREATE TABLE absences (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	start DATETIME NOT NULL, 
	"end" DATETIME NOT NULL, 
	CONSTRAINT pk_absences PRIMARY KEY (id), 
	CONSTRAINT fk_absences_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0007');
CREATE TABLE chat_lines (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	game_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT fk_chat_lines_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "chat_lines" VALUES(1,'uyg7cl4wudnddwcc',0,'好牌!','2027-03-01 13:00:00.000000');
CREATE TABLE club_log (
	club_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	member_id TEXT, 
	CONSTRAINT pk_club_log PRIMARY KEY (club_id, position), 
	CONSTRAINT fk_club_log_club_id FOREIGN KEY(club_id) REFERENCES clubs (id), 
	CONSTRAINT fk_club_log_member_id FOREIGN KEY(member_id) REFERENCES members (id)
);
INSERT INTO "club_log" VALUES('lbaulwdtvvndyeeg','webhook',0,'2027-03-01 13:00:00.000000',NULL);
CREATE TABLE clubs (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	organiser_id TEXT NOT NULL, 
	join_key TEXT NOT NULL, 
	schedule TEXT NOT NULL, 
	turn_seconds INTEGER NOT NULL, 
	season INTEGER NOT NULL, 
	rounds INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	due_at DATETIME, 
	webhook_id TEXT, 
	CONSTRAINT pk_clubs PRIMARY KEY (id), 
	CONSTRAINT uq_clubs_join_key UNIQUE (join_key), 
	CONSTRAINT fk_clubs_organiser_id FOREIGN KEY(organiser_id) REFERENCES players (id)
);
INSERT INTO "clubs" VALUES('lbaulwdtvvndyeeg','Chen family','dop6ugwc27mt5sev','trnxzlchkjmayxje','manual',259200,1,2,'2027-03-01 13:00:00.000000',NULL,'gauc5elrrdlmdo7u');
CREATE TABLE endpoints (
	id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	link_key TEXT, 
	url TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	public_key TEXT, 
	failed_at DATETIME, 
	failure TEXT, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_endpoints PRIMARY KEY (id), 
	CONSTRAINT fk_endpoints_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "endpoints" VALUES('gauc5elrrdlmdo7u','group','dop6ugwc27mt5sev',NULL,'https://hook.example.org/x','whsec_/MaQGcr5iPdAS7yfo+7cNnNTLQ2WXpKR',NULL,'2027-03-01 13:15:00.000000','the name was not found','2027-03-01 13:00:00.000000');
CREATE TABLE events (
	game_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	seat INTEGER, 
	actor TEXT NOT NULL, 
	detail TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_events PRIMARY KEY (game_id, position), 
	CONSTRAINT fk_events_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',0,'deal',1,'service','{"deck": "8D 9S 7D 5C 6C JH 5S 10H 10D KC 9C 6H 2S QC JS QD 2D JC 2C 3H 3D 8C 7H KS 5D KD 6D 5H 10C 4D 8S 6S AC QS 10S JD KH QH 9D 3C 4S 7S 2H 9H AH 4H 3S AD 7C 8H AS 4C", "salt": "d827b65777e32ec56abae3f3f19e9ced"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',1,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('3xsxnyytgkegyvhl',0,'deal',1,'service','{"deck": "9D 3S 9H AH 10H 8C 7C 3D 4C QC JH 10D 5D 6C JD KH 7S 2H 5C QD 6D 8D 4D AD QH 2C 9C 8S 6H 7H 7D 6S 5S KC 3H AC AS 10S JC KD 4H 8H 4S 2S 5H JS 2D KS 9S 3C QS 10C", "salt": "224d6e36a29a3a91310daf6f7889645d"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('3xsxnyytgkegyvhl',1,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',2,'move',0,'player','10D','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',3,'move',0,'auto','10Cx10D','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',4,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',5,'move',1,'player','3H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',6,'move',1,'auto','4Dx6D','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',7,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',8,'move',0,'player','8D','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',9,'move',0,'auto','8S','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',10,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',11,'move',1,'player','KCxKD','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',12,'move',1,'auto','6S','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',13,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',14,'move',0,'player','9C','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',15,'move',0,'auto','ACx9C','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',16,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',17,'move',1,'player','9S','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',18,'move',1,'auto','QS','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',19,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',20,'move',0,'player','2Sx8S','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',21,'move',0,'auto','10S','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',22,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',23,'move',1,'player','5Cx5H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',24,'move',1,'auto','JD','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',25,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',26,'move',0,'player','7Dx3H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',27,'move',0,'auto','KH','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',28,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',29,'move',1,'player','10Hx10S','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',30,'move',1,'auto','QHxQS','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',31,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',32,'move',0,'player','7H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',33,'move',0,'auto','9D','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',34,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',35,'move',1,'player','JCxJD','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',36,'move',1,'auto','3Cx7H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',37,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',38,'move',0,'player','JS','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',39,'move',0,'auto','4Sx6S','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',40,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',41,'move',1,'player','JHxJS','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',42,'move',1,'auto','7S','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',43,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',44,'move',0,'player','2Cx8D','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',45,'move',0,'auto','2H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',46,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',47,'move',1,'player','6H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',48,'move',1,'auto','9H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',49,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',50,'move',0,'player','3Dx7S','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',51,'move',0,'auto','AHx9D','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',52,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',53,'move',1,'player','KSxKH','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',54,'move',1,'auto','4Hx6H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',55,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',56,'move',0,'player','6C','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',57,'move',0,'auto','3S','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',58,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',59,'move',1,'player','QC','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',60,'move',1,'auto','ADx9H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',61,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',62,'move',0,'player','5Sx5D','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',63,'move',0,'auto','7Cx3S','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',64,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',65,'move',1,'player','8Cx2H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',66,'move',1,'auto','8H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',67,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',68,'move',0,'player','2Dx8H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',69,'move',0,'auto','ASx9S','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',70,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',71,'move',1,'player','QDxQC','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('ssakpfkoxihm7fn2',72,'move',1,'auto','4Cx6C','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('3xsxnyytgkegyvhl',2,'end',1,'player','{"reason": "resigned"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('5ltq467dfoycr4mj',0,'deal',2,'service','{"deck": "8S 8C 10C 4C 8D 3C AS 4D KH 10H JH 9H 6S 7D 5D KC JC 7S 10D 3S QC 8H 10S 5S AD 2D 7H AC JS KD AH 6H QH 2S 9D 9S 2C KS QS 9C 3H 3D 4H 5C 6C 6D JD 5H QD 4S 2H 7C", "salt": "7bec327da3672b4e010bd061d6859cd8"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('5ltq467dfoycr4mj',1,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('5ltq467dfoycr4mj',2,'left',2,'player','','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uyg7cl4wudnddwcc',0,'deal',2,'service','{"deck": "QC QH 9H 3H 9S KH 5H 4H 8S 3S 2H 10H 5C AH 7S QD AS 5D 2D 10C 8D JC KS 6D 7H 6S JD JH 7C 2C 6H 9D 7D 4D AC 4C 10S JS QS 2S 8H 10D KD 5S 4S AD 3D 9C 6C 8C KC 3C", "salt": "7e2e34c5eb75c07ee6a764333779dee3"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uyg7cl4wudnddwcc',1,'turn',0,'service','{"runs_out": "2027-03-01T13:00:00+00:00", "deadline": "2027-03-01T13:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('lalxmcjnprklgb5w',0,'deal',0,'service','{"deck": "AD AC JH 7S 4H AS 9C 8C 9D JS 5H 4C QH 10H 3H 6S 10D 3C QS QD 2C AH 2H KC 8H QC KS 5D 7H 9H JD 5C 6H JC 8S KD 7C 5S 10C 2S 3S 2D 9S 10S KH 4S 8D 7D 6C 6D 3D 4D", "salt": "42dc0d6f3ee20956995e6cd59528c0fd"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('lalxmcjnprklgb5w',1,'turn',1,'service','{"runs_out": "2027-03-01T13:00:00+00:00", "deadline": "2027-03-01T13:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uyg7cl4wudnddwcc',2,'move',0,'player','3Sx7H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uyg7cl4wudnddwcc',3,'move',0,'auto','7C','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uyg7cl4wudnddwcc',4,'turn',1,'service','{"runs_out": "2027-03-01T13:00:00+00:00", "deadline": "2027-03-01T13:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uyg7cl4wudnddwcc',5,'move',1,'player','AH','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uyg7cl4wudnddwcc',6,'move',1,'auto','2C','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uyg7cl4wudnddwcc',7,'turn',2,'service','{"runs_out": "2027-03-01T13:00:00+00:00", "deadline": "2027-03-01T13:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uyg7cl4wudnddwcc',8,'move',2,'player','6D','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uyg7cl4wudnddwcc',9,'move',2,'auto','6H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uyg7cl4wudnddwcc',10,'turn',0,'service','{"runs_out": "2027-03-01T13:00:00+00:00", "deadline": "2027-03-01T13:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uyg7cl4wudnddwcc',11,'move',0,'player','JCxJD','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uyg7cl4wudnddwcc',12,'move',0,'auto','9DxAH','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uyg7cl4wudnddwcc',13,'turn',1,'service','{"runs_out": "2027-03-01T13:00:00+00:00", "deadline": "2027-03-01T13:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uyg7cl4wudnddwcc',14,'timeout',1,'service','','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('lalxmcjnprklgb5w',2,'timeout',1,'service','','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('uyg7cl4wudnddwcc',15,'move',1,'timeout','4Hx6D','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('uyg7cl4wudnddwcc',16,'move',1,'auto','7D','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('uyg7cl4wudnddwcc',17,'turn',2,'service','{"runs_out": "2027-03-01T14:00:00+00:00", "deadline": "2027-03-01T14:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('lalxmcjnprklgb5w',3,'move',1,'timeout','QHxQC','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('lalxmcjnprklgb5w',4,'move',1,'auto','7H','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('lalxmcjnprklgb5w',5,'turn',2,'service','{"runs_out": "2027-03-01T14:00:00+00:00", "deadline": "2027-03-01T14:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('uyg7cl4wudnddwcc',18,'clock',0,'player','{"reason": "gift", "runs_out": "2027-03-01T15:00:00+00:00", "deadline": "2027-03-01T15:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('lalxmcjnprklgb5w',6,'clock',0,'player','{"reason": "gift", "runs_out": "2027-03-01T15:00:00+00:00", "deadline": "2027-03-01T15:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',0,'deal',1,'service','{"deck": "4H QD 8S 3H 4D 9D 3S 5H 10D 10S 6C 8C 8H 9S 10C 9C 5C 2H AS KD 6D JS 4S 4C 2D AD 10H 2S AC JC 9H QC 3D KC KS 8D KH 7S QH 5S 2C 7H QS JH 3C JD 6H 6S 5D AH 7D 7C", "salt": "0ddd61023f431b5f9a3366273d504549"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',1,'turn',0,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',0,'deal',0,'service','{"deck": "2D 5D 8C JD 3H JS KC 5S QS 6D 2H AC 10S 8S AD AH 4D 7D KD 7S 6S 7C QH JH 9H 3C 4H 3S 6H 6C 5H 2C 4C 10C 5C 10D 9C 8D JC KH QD 9S 8H 9D KS 3D 7H 2S 4S AS QC 10H", "salt": "8542eab0a3299319e9999c13eacbd023"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',1,'turn',1,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',2,'move',0,'player','3S','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',3,'move',0,'auto','AC','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',4,'turn',1,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',5,'move',1,'player','KD','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',6,'move',1,'auto','JC','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',7,'turn',0,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',8,'move',0,'player','8Hx2S','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',9,'move',0,'auto','9HxAD','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',10,'turn',1,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',11,'move',1,'player','8Cx2D','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',12,'move',1,'auto','QC','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',13,'turn',0,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',14,'move',0,'player','8S','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',15,'move',0,'auto','3D','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',16,'turn',1,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',17,'move',1,'player','QDxQC','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',18,'move',1,'auto','KCxKD','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',19,'turn',0,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',20,'move',0,'player','10Dx10H','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',21,'move',0,'auto','KS','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',22,'turn',1,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',23,'move',1,'player','9CxAC','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',24,'move',1,'auto','8D','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',25,'turn',0,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',26,'move',0,'player','4S','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',27,'move',0,'auto','KHxKS','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',28,'turn',1,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',29,'move',1,'player','9S','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',30,'move',1,'auto','7Sx3D','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',31,'turn',0,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',32,'move',0,'player','4D','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',33,'move',0,'auto','QH','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',34,'turn',1,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',35,'move',1,'player','9D','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',36,'move',1,'auto','5S','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',37,'turn',0,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',38,'move',0,'player','ASx9D','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',39,'move',0,'auto','2Cx8D','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',40,'turn',1,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',41,'move',1,'player','10S','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',42,'move',1,'auto','7Hx3S','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',43,'turn',0,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',44,'move',0,'player','6Dx4D','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',45,'move',0,'auto','QSxQH','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',46,'turn',1,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',47,'move',1,'player','JSxJC','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',48,'move',1,'auto','JH','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',49,'turn',0,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',50,'move',0,'player','5Cx5S','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',51,'move',0,'auto','3C','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',52,'turn',1,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',53,'move',1,'player','3H','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',54,'move',1,'auto','JDxJH','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',55,'turn',0,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',56,'move',0,'player','10Cx10S','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',57,'move',0,'auto','6Hx4S','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',58,'turn',1,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',59,'move',1,'player','5H','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',60,'move',1,'auto','6S','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',61,'turn',0,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',62,'move',0,'player','4Hx6S','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',63,'move',0,'auto','5Dx5H','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',64,'turn',1,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',65,'move',1,'player','4C','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',66,'move',1,'auto','AHx9S','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',67,'move',0,'auto','6Cx4C','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',68,'move',0,'auto','7Dx3H','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',69,'move',1,'auto','2Hx8S','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('img7ktbdq2rk6bxp',70,'move',1,'auto','7Cx3C','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',2,'move',1,'player','KC','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',3,'move',1,'auto','6Hx4H','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',4,'turn',0,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',5,'move',0,'player','JD','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',6,'move',0,'auto','6C','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',7,'turn',1,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',8,'move',1,'player','6S','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',9,'move',1,'auto','5H','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',10,'turn',0,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',11,'move',0,'player','ACx9H','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',12,'move',0,'auto','2C','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',13,'turn',1,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',14,'move',1,'player','8Cx2C','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',15,'move',1,'auto','4Cx6C','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',16,'turn',0,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',17,'move',0,'player','7Cx3S','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',18,'move',0,'auto','10C','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',19,'turn',1,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',20,'move',1,'player','10Sx10C','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',21,'move',1,'auto','5Cx5H','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',22,'turn',0,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',23,'move',0,'player','6D','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',24,'move',0,'auto','10D','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',25,'turn',1,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',26,'move',1,'player','2D','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',27,'move',1,'auto','9C','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',28,'turn',0,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',29,'move',0,'player','JHxJD','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',30,'move',0,'auto','8Dx2D','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',31,'turn',1,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',32,'move',1,'player','2H','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',33,'move',1,'auto','JC','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',34,'turn',0,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',35,'move',0,'player','8Sx2H','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',36,'move',0,'auto','KHxKC','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',37,'turn',1,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',38,'move',1,'player','KD','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',39,'move',1,'auto','QD','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',40,'turn',0,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',41,'move',0,'player','7Sx3C','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',42,'move',0,'auto','9S','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',43,'turn',1,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',44,'move',1,'player','ADx9S','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',45,'move',1,'auto','8H','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',46,'turn',0,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',47,'move',0,'player','JSxJC','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',48,'move',0,'auto','9D','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',49,'turn',1,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',50,'move',1,'player','QHxQD','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',51,'move',1,'auto','KSxKD','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',52,'turn',0,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',53,'move',0,'player','AHx9D','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',54,'move',0,'auto','3D','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',55,'turn',1,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',56,'move',1,'player','4Dx6D','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',57,'move',1,'auto','7Hx3D','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',58,'turn',0,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',59,'move',0,'player','5S','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',60,'move',0,'auto','2Sx8H','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',61,'turn',1,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',62,'move',1,'player','3H','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',63,'move',1,'auto','4Sx6S','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',64,'turn',0,'service','{"runs_out": "2027-03-04T13:00:00+00:00", "deadline": "2027-03-04T13:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',65,'move',0,'player','7Dx3H','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',66,'move',0,'auto','ASx9C','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',67,'move',1,'auto','QS','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',68,'move',1,'auto','QCxQS','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',69,'move',0,'auto','5Dx5S','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('2lkswsg2jbu7ifzi',70,'move',0,'auto','10Hx10D','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('57mac4br6zwhc7ze',0,'deal',1,'service','{"deck": "6D 7D 10S 6C 5H AD KD 9C JS AS 10H KS QC 4D QH 3C KH 3H 2D 5C QD 8S 7S 4S 8C 7H 10C 3D 4C 8D 9D JC 6S 2H 5S JH 9S AH QS 10D 4H 7C 6H 3S 8H 2C KC 5D JD 2S 9H AC", "salt": "a4f201044961ecf87245be0c15ddf424"}','2027-03-01 13:15:00.000000');
INSERT INTO "events" VALUES('57mac4br6zwhc7ze',1,'turn',0,'service','{"runs_out": "2027-03-04T13:15:00+00:00", "deadline": "2027-03-04T13:15:00+00:00"}','2027-03-01 13:15:00.000000');
INSERT INTO "events" VALUES('n4kspfuiiob5qgig',0,'deal',0,'service','{"deck": "6H 4D KD 5D 8H 2D 9D 7D 3H JC KC AH QS 10S 9C 6S 10C QH 5H 10H 2C 10D QC 6D KS 4H AS 8C 3C 7S AD AC 4S 2H 9H JH 5C 8D 3D JS 2S KH 9S 8S 6C 4C 3S 5S QD 7C JD 7H", "salt": "05d9f52435292cbd0449f2b08f9469b7"}','2027-03-01 13:15:00.000000');
INSERT INTO "events" VALUES('n4kspfuiiob5qgig',1,'turn',1,'service','{"runs_out": "2027-03-04T13:15:00+00:00", "deadline": "2027-03-04T13:15:00+00:00"}','2027-03-01 13:15:00.000000');
INSERT INTO "events" VALUES('57mac4br6zwhc7ze',2,'move',0,'player','QH','2027-03-01 13:15:00.000000');
INSERT INTO "events" VALUES('57mac4br6zwhc7ze',3,'move',0,'auto','4C','2027-03-01 13:15:00.000000');
INSERT INTO "events" VALUES('57mac4br6zwhc7ze',4,'turn',1,'service','{"runs_out": "2027-03-04T13:15:00+00:00", "deadline": "2027-03-04T13:15:00+00:00"}','2027-03-01 13:15:00.000000');
INSERT INTO "events" VALUES('57mac4br6zwhc7ze',5,'move',1,'player','9C','2027-03-01 13:15:00.000000');
INSERT INTO "events" VALUES('57mac4br6zwhc7ze',6,'move',1,'auto','8D','2027-03-01 13:15:00.000000');
INSERT INTO "events" VALUES('57mac4br6zwhc7ze',7,'turn',0,'service','{"runs_out": "2027-03-04T13:15:00+00:00", "deadline": "2027-03-04T13:15:00+00:00"}','2027-03-01 13:15:00.000000');
INSERT INTO "events" VALUES('57mac4br6zwhc7ze',8,'move',0,'player','KH','2027-03-01 13:15:00.000000');
INSERT INTO "events" VALUES('57mac4br6zwhc7ze',9,'move',0,'auto','9D','2027-03-01 13:15:00.000000');
INSERT INTO "events" VALUES('57mac4br6zwhc7ze',10,'turn',1,'service','{"runs_out": "2027-03-04T13:15:00+00:00", "deadline": "2027-03-04T13:15:00+00:00"}','2027-03-01 13:15:00.000000');
INSERT INTO "events" VALUES('57mac4br6zwhc7ze',11,'paused',NULL,'host','{"until": "2027-03-20T08:00:00+00:00"}','2027-03-01 13:15:00.000000');
INSERT INTO "events" VALUES('57mac4br6zwhc7ze',12,'clock',NULL,'service','{"reason": "pause", "runs_out": "2027-03-23T08:00:00+00:00", "deadline": "2027-03-23T08:00:00+00:00"}','2027-03-01 13:15:00.000000');
INSERT INTO "events" VALUES('n4kspfuiiob5qgig',2,'paused',NULL,'host','{"until": "2027-03-20T08:00:00+00:00"}','2027-03-01 13:15:00.000000');
INSERT INTO "events" VALUES('n4kspfuiiob5qgig',3,'clock',NULL,'service','{"reason": "pause", "runs_out": "2027-03-23T08:00:00+00:00", "deadline": "2027-03-23T08:00:00+00:00"}','2027-03-01 13:15:00.000000');
CREATE TABLE games (
	id TEXT NOT NULL, 
	title TEXT NOT NULL, 
	host_id TEXT, 
	practice BOOLEAN NOT NULL, 
	turn_seconds INTEGER NOT NULL, 
	length INTEGER NOT NULL, 
	rules JSON NOT NULL, 
	on_timeout TEXT, 
	first_dealer TEXT, 
	rematch_id TEXT, 
	join_key TEXT NOT NULL, 
	watch_key TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	version INTEGER NOT NULL, 
	reminded INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	waiting_on TEXT, 
	deadline DATETIME, 
	due_at DATETIME, 
	think_at DATETIME, 
	ended_at DATETIME, downtime INTEGER DEFAULT '0' NOT NULL, bot_queue TEXT DEFAULT '' NOT NULL, match_id TEXT DEFAULT '' NOT NULL, deal INTEGER DEFAULT '0' NOT NULL, deals_together INTEGER DEFAULT '0' NOT NULL, clocks_everyone BOOLEAN DEFAULT 0 NOT NULL, webhook_id TEXT, host_name TEXT, club_id TEXT, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_host_id FOREIGN KEY(host_id) REFERENCES players (id), 
	CONSTRAINT uq_games_join_key UNIQUE (join_key), 
	CONSTRAINT uq_games_watch_key UNIQUE (watch_key)
);
INSERT INTO "games" VALUES('ssakpfkoxihm7fn2','Jade Kite','dop6ugwc27mt5sev',0,259200,1,'{}','expire',NULL,NULL,'bxxjvbpu74bmhnlg','jtehifscesnbgl5e','2027-03-01 12:00:00.000000',26,0,'finished',48,NULL,NULL,NULL,NULL,'2027-03-01 12:00:00.000000',0,'','ssakpfkoxihm7fn2',0,0,0,NULL,NULL,NULL);
INSERT INTO "games" VALUES('3xsxnyytgkegyvhl','Jade Kite','dop6ugwc27mt5sev',0,259200,1,'{}','expire',NULL,NULL,'lrjlq74d2ekfnc7t','uv4a4z23rvwhtp5y','2027-03-01 12:00:00.000000',2,0,'resigned',0,NULL,NULL,NULL,NULL,'2027-03-01 12:00:00.000000',0,'','3xsxnyytgkegyvhl',0,0,0,NULL,NULL,NULL);
INSERT INTO "games" VALUES('5ltq467dfoycr4mj','Jade Kite','dop6ugwc27mt5sev',0,259200,1,'{}','play',NULL,NULL,'a5urxvmcl4mydkem','pnzcpmnl2e3bgvsz','2027-03-01 12:00:00.000000',2,0,'playing',0,'dop6ugwc27mt5sev','2027-03-04 12:00:00.000000','2027-03-03 00:00:00.000000',NULL,NULL,0,'','5ltq467dfoycr4mj',0,0,0,NULL,NULL,NULL);
INSERT INTO "games" VALUES('uyg7cl4wudnddwcc','Lucky Garden','dop6ugwc27mt5sev',0,3600,1,'{"peek": true, "double_red_five": 10}','play',NULL,NULL,'dbqytlfjxgj6mfc3','xa36i6uaqwx4i3gq','2027-03-01 12:00:00.000000',11,0,'playing',10,'vz4l4yocz2apzvnf','2027-03-01 15:00:00.000000','2027-03-01 14:30:00.000000',NULL,NULL,0,'','uyg7cl4wudnddwcc',0,2,0,NULL,NULL,NULL);
INSERT INTO "games" VALUES('lalxmcjnprklgb5w','Lucky Garden','dop6ugwc27mt5sev',0,3600,1,'{"peek": true, "double_red_five": 10}','play',NULL,NULL,'o3wcgkztke5a5jo4','wwh2l756bh5m6o4r','2027-03-01 12:00:00.000000',4,0,'playing',2,'vz4l4yocz2apzvnf','2027-03-01 15:00:00.000000','2027-03-01 14:30:00.000000',NULL,NULL,0,'','uyg7cl4wudnddwcc',1,2,0,NULL,NULL,NULL);
INSERT INTO "games" VALUES('img7ktbdq2rk6bxp','Chen family #1','dop6ugwc27mt5sev',0,259200,1,'{}','play',NULL,NULL,'ccjkpn6prmw34h4x','n45fcmg7malhyz4k','2027-03-01 13:00:00.000000',2,0,'finished',48,NULL,NULL,NULL,NULL,'2027-03-01 13:00:00.000000',0,'','img7ktbdq2rk6bxp',0,2,1,NULL,'Ann','lbaulwdtvvndyeeg');
INSERT INTO "games" VALUES('2lkswsg2jbu7ifzi','Chen family #1','dop6ugwc27mt5sev',0,259200,1,'{}','play',NULL,NULL,'pxttskq4phme67ad','vbsqiajzuwbs5ep4','2027-03-01 13:00:00.000000',2,0,'finished',48,NULL,NULL,NULL,NULL,'2027-03-01 13:00:00.000000',0,'','img7ktbdq2rk6bxp',1,2,1,NULL,'Ann','lbaulwdtvvndyeeg');
INSERT INTO "games" VALUES('57mac4br6zwhc7ze','Chen family #2','dop6ugwc27mt5sev',0,259200,1,'{}','play',NULL,NULL,'ba3joaxpv7q2ldv2','macegesqcw523bgr','2027-03-01 13:15:00.000000',5,0,'playing',6,'vsn72n523sg2oew7','2027-03-23 08:00:00.000000','2027-03-21 20:00:00.000000',NULL,NULL,0,'','57mac4br6zwhc7ze',0,2,1,NULL,'Ann','lbaulwdtvvndyeeg');
INSERT INTO "games" VALUES('n4kspfuiiob5qgig','Chen family #2','dop6ugwc27mt5sev',0,259200,1,'{}','play',NULL,NULL,'3spor4bi34t2bwbm','knkboaio25h7vqhx','2027-03-01 13:15:00.000000',2,0,'playing',0,'vsn72n523sg2oew7','2027-03-23 08:00:00.000000','2027-03-21 20:00:00.000000',NULL,NULL,0,'','57mac4br6zwhc7ze',1,2,1,NULL,'Ann','lbaulwdtvvndyeeg');
INSERT INTO "games" VALUES('p25su2wed32mw7j4','Little Harbour','dop6ugwc27mt5sev',0,259200,1,'{}',NULL,NULL,NULL,'grxiav7xkivswvp7','teduvtqri2qyk6jz','2027-03-01 13:15:00.000000',1,0,'waiting',0,NULL,NULL,'2027-03-15 13:15:00.000000',NULL,NULL,0,'','p25su2wed32mw7j4',0,0,0,NULL,NULL,NULL);
INSERT INTO "games" VALUES('qda65f4ftnw66s6w','Summer Panda','dop6ugwc27mt5sev',0,259200,1,'{}',NULL,NULL,NULL,'ttjosr6yiia5vxwx','3l7f2qmgnzcg3c42','2027-03-01 13:15:00.000000',1,0,'waiting',0,NULL,NULL,'2027-03-15 13:15:00.000000',NULL,NULL,0,'','qda65f4ftnw66s6w',0,0,0,NULL,NULL,NULL);
CREATE TABLE kept_mail (
	id TEXT NOT NULL, 
	raw BLOB NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_kept_mail PRIMARY KEY (id)
);
CREATE TABLE marks (
	name TEXT NOT NULL, 
	value TEXT, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_marks PRIMARY KEY (name)
);
INSERT INTO "marks" VALUES('sweep',NULL,'2027-03-01 13:15:00.000000');
CREATE TABLE members (
	id TEXT NOT NULL, 
	club_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	state TEXT NOT NULL, 
	reply_key TEXT NOT NULL, 
	joined_at DATETIME NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (id), 
	CONSTRAINT uq_members_club_id_player_id UNIQUE (club_id, player_id), 
	CONSTRAINT uq_members_reply_key UNIQUE (reply_key), 
	CONSTRAINT fk_members_club_id FOREIGN KEY(club_id) REFERENCES clubs (id), 
	CONSTRAINT fk_members_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "members" VALUES('on6clwuuf2c4ekup','lbaulwdtvvndyeeg','dop6ugwc27mt5sev','Ann','active','s2u4iy3duvfm3s3f','2027-03-01 12:59:59.999998');
INSERT INTO "members" VALUES('mmswges2yh4mphae','lbaulwdtvvndyeeg','vsn72n523sg2oew7','Bo','active','tnrngsflc6efebsc','2027-03-01 12:59:59.999999');
CREATE TABLE outages (
	id TEXT NOT NULL, 
	start DATETIME NOT NULL, 
	"end" DATETIME NOT NULL, 
	CONSTRAINT pk_outages PRIMARY KEY (id)
);
CREATE TABLE outbox (
	id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	priority INTEGER NOT NULL, 
	player_id TEXT, 
	game_id TEXT, 
	details JSON NOT NULL, 
	state TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	reason TEXT, 
	created_at DATETIME NOT NULL, 
	ready_at DATETIME NOT NULL, 
	due_at DATETIME, 
	offered_at DATETIME, 
	finished_at DATETIME, endpoint_id TEXT, 
	CONSTRAINT pk_outbox PRIMARY KEY (id), 
	CONSTRAINT uq_outbox_key UNIQUE ("key"), 
	CONSTRAINT fk_outbox_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_outbox_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "outbox" VALUES('y3nknj2jskwzpkgw','turn/dop6ugwc27mt5sev/ssakpfkoxihm7fn2/1/0','turn',0,'dop6ugwc27mt5sev','ssakpfkoxihm7fn2','{"queued_at_seq": 0, "queued_at_position": "6kzv", "positions": {}, "answer": null, "bounces": 0, "turn": 1, "turns": {}, "generation": 0, "restored": false}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('f7mnhnx4maz7k4jh','dealt/vsn72n523sg2oew7/ssakpfkoxihm7fn2/','dealt',0,'vsn72n523sg2oew7','ssakpfkoxihm7fn2','{"queued_at_seq": 0, "queued_at_position": "6kzv", "positions": {}, "answer": null, "bounces": 0}','dropped',1,'the game is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('xokzb4dw67h4m4xn','turn/dop6ugwc27mt5sev/3xsxnyytgkegyvhl/1/0','turn',0,'dop6ugwc27mt5sev','3xsxnyytgkegyvhl','{"queued_at_seq": 0, "queued_at_position": "4tip", "positions": {}, "answer": null, "bounces": 0, "turn": 1, "turns": {}, "generation": 0, "restored": false}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('ddteefmtrxwlol45','dealt/vsn72n523sg2oew7/3xsxnyytgkegyvhl/','dealt',0,'vsn72n523sg2oew7','3xsxnyytgkegyvhl','{"queued_at_seq": 0, "queued_at_position": "4tip", "positions": {}, "answer": null, "bounces": 0}','dropped',1,'the game is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('l6lcl7grvvmirsto','turn/vsn72n523sg2oew7/ssakpfkoxihm7fn2/4/0','turn',0,'vsn72n523sg2oew7','ssakpfkoxihm7fn2','{"queued_at_seq": 2, "queued_at_position": "v3at", "positions": {}, "answer": null, "bounces": 0, "turn": 4, "turns": {}, "generation": 0, "restored": false}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('ybdfljqmd2o4dabq','turn/dop6ugwc27mt5sev/ssakpfkoxihm7fn2/7/0','turn',0,'dop6ugwc27mt5sev','ssakpfkoxihm7fn2','{"queued_at_seq": 4, "queued_at_position": "sgu6", "positions": {}, "answer": null, "bounces": 0, "turn": 7, "turns": {}, "generation": 0, "restored": false}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('uqonahfbozkuctxy','turn/vsn72n523sg2oew7/ssakpfkoxihm7fn2/10/0','turn',0,'vsn72n523sg2oew7','ssakpfkoxihm7fn2','{"queued_at_seq": 6, "queued_at_position": "k4hi", "positions": {}, "answer": null, "bounces": 0, "turn": 10, "turns": {}, "generation": 0, "restored": false}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('nqx7a32yte4jfilf','turn/dop6ugwc27mt5sev/ssakpfkoxihm7fn2/13/0','turn',0,'dop6ugwc27mt5sev','ssakpfkoxihm7fn2','{"queued_at_seq": 8, "queued_at_position": "vxgn", "positions": {}, "answer": null, "bounces": 0, "turn": 13, "turns": {}, "generation": 0, "restored": false}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('tpdpvtetxpsacdqa','turn/vsn72n523sg2oew7/ssakpfkoxihm7fn2/16/0','turn',0,'vsn72n523sg2oew7','ssakpfkoxihm7fn2','{"queued_at_seq": 10, "queued_at_position": "soz3", "positions": {}, "answer": null, "bounces": 0, "turn": 16, "turns": {}, "generation": 0, "restored": false}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('vgmjmcmvsjtu7y6m','turn/dop6ugwc27mt5sev/ssakpfkoxihm7fn2/19/0','turn',0,'dop6ugwc27mt5sev','ssakpfkoxihm7fn2','{"queued_at_seq": 12, "queued_at_position": "gsc6", "positions": {}, "answer": null, "bounces": 0, "turn": 19, "turns": {}, "generation": 0, "restored": false}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('kttflepbcyewwppy','turn/vsn72n523sg2oew7/ssakpfkoxihm7fn2/22/0','turn',0,'vsn72n523sg2oew7','ssakpfkoxihm7fn2','{"queued_at_seq": 14, "queued_at_position": "fbx5", "positions": {}, "answer": null, "bounces": 0, "turn": 22, "turns": {}, "generation": 0, "restored": false}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('yhpre4z2fq5naakx','turn/dop6ugwc27mt5sev/ssakpfkoxihm7fn2/25/0','turn',0,'dop6ugwc27mt5sev','ssakpfkoxihm7fn2','{"queued_at_seq": 16, "queued_at_position": "qqj7", "positions": {}, "answer": null, "bounces": 0, "turn": 25, "turns": {}, "generation": 0, "restored": false}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('uqjzemsq2puih5ql','turn/vsn72n523sg2oew7/ssakpfkoxihm7fn2/28/0','turn',0,'vsn72n523sg2oew7','ssakpfkoxihm7fn2','{"queued_at_seq": 18, "queued_at_position": "w7cm", "positions": {}, "answer": null, "bounces": 0, "turn": 28, "turns": {}, "generation": 0, "restored": false}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('fmf3fwaojno6n5ek','turn/dop6ugwc27mt5sev/ssakpfkoxihm7fn2/31/0','turn',0,'dop6ugwc27mt5sev','ssakpfkoxihm7fn2','{"queued_at_seq": 20, "queued_at_position": "zuxp", "positions": {}, "answer": null, "bounces": 0, "turn": 31, "turns": {}, "generation": 0, "restored": false}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('rvztzzlek3tshz5p','turn/vsn72n523sg2oew7/ssakpfkoxihm7fn2/34/0','turn',0,'vsn72n523sg2oew7','ssakpfkoxihm7fn2','{"queued_at_seq": 22, "queued_at_position": "wbac", "positions": {}, "answer": null, "bounces": 0, "turn": 34, "turns": {}, "generation": 0, "restored": false}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('vq7bd2p2ihwjceyt','turn/dop6ugwc27mt5sev/ssakpfkoxihm7fn2/37/0','turn',0,'dop6ugwc27mt5sev','ssakpfkoxihm7fn2','{"queued_at_seq": 24, "queued_at_position": "tsov", "positions": {}, "answer": null, "bounces": 0, "turn": 37, "turns": {}, "generation": 0, "restored": false}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('a7jqr2coiqiliook','turn/vsn72n523sg2oew7/ssakpfkoxihm7fn2/40/0','turn',0,'vsn72n523sg2oew7','ssakpfkoxihm7fn2','{"queued_at_seq": 26, "queued_at_position": "g4zw", "positions": {}, "answer": null, "bounces": 0, "turn": 40, "turns": {}, "generation": 0, "restored": false}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('bwa44oociw2652e7','turn/dop6ugwc27mt5sev/ssakpfkoxihm7fn2/43/0','turn',0,'dop6ugwc27mt5sev','ssakpfkoxihm7fn2','{"queued_at_seq": 28, "queued_at_position": "6fsi", "positions": {}, "answer": null, "bounces": 0, "turn": 43, "turns": {}, "generation": 0, "restored": false}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('qbytbuhkagt2xkm3','turn/vsn72n523sg2oew7/ssakpfkoxihm7fn2/46/0','turn',0,'vsn72n523sg2oew7','ssakpfkoxihm7fn2','{"queued_at_seq": 30, "queued_at_position": "5dok", "positions": {}, "answer": null, "bounces": 0, "turn": 46, "turns": {}, "generation": 0, "restored": false}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('ruv2n53zvrsjwsfv','turn/dop6ugwc27mt5sev/ssakpfkoxihm7fn2/49/0','turn',0,'dop6ugwc27mt5sev','ssakpfkoxihm7fn2','{"queued_at_seq": 32, "queued_at_position": "ekwv", "positions": {}, "answer": null, "bounces": 0, "turn": 49, "turns": {}, "generation": 0, "restored": false}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('gocdnad2lqzx7ama','turn/vsn72n523sg2oew7/ssakpfkoxihm7fn2/52/0','turn',0,'vsn72n523sg2oew7','ssakpfkoxihm7fn2','{"queued_at_seq": 34, "queued_at_position": "hrrb", "positions": {}, "answer": null, "bounces": 0, "turn": 52, "turns": {}, "generation": 0, "restored": false}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('v5yxkyrsdlo3ugpc','turn/dop6ugwc27mt5sev/ssakpfkoxihm7fn2/55/0','turn',0,'dop6ugwc27mt5sev','ssakpfkoxihm7fn2','{"queued_at_seq": 36, "queued_at_position": "3zo3", "positions": {}, "answer": null, "bounces": 0, "turn": 55, "turns": {}, "generation": 0, "restored": false}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('pyzwxgtjyv2ku6pb','turn/vsn72n523sg2oew7/ssakpfkoxihm7fn2/58/0','turn',0,'vsn72n523sg2oew7','ssakpfkoxihm7fn2','{"queued_at_seq": 38, "queued_at_position": "dqbg", "positions": {}, "answer": null, "bounces": 0, "turn": 58, "turns": {}, "generation": 0, "restored": false}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('frplg3wtzhf36xno','turn/dop6ugwc27mt5sev/ssakpfkoxihm7fn2/61/0','turn',0,'dop6ugwc27mt5sev','ssakpfkoxihm7fn2','{"queued_at_seq": 40, "queued_at_position": "tbvr", "positions": {}, "answer": null, "bounces": 0, "turn": 61, "turns": {}, "generation": 0, "restored": false}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('lsgeqdszinzr35po','turn/vsn72n523sg2oew7/ssakpfkoxihm7fn2/64/0','turn',0,'vsn72n523sg2oew7','ssakpfkoxihm7fn2','{"queued_at_seq": 42, "queued_at_position": "b7oo", "positions": {}, "answer": null, "bounces": 0, "turn": 64, "turns": {}, "generation": 0, "restored": false}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('s5piqjyn67wwyqbd','turn/dop6ugwc27mt5sev/ssakpfkoxihm7fn2/67/0','turn',0,'dop6ugwc27mt5sev','ssakpfkoxihm7fn2','{"queued_at_seq": 44, "queued_at_position": "klid", "positions": {}, "answer": null, "bounces": 0, "turn": 67, "turns": {}, "generation": 0, "restored": false}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('bjxfzhuffwatqcon','turn/vsn72n523sg2oew7/ssakpfkoxihm7fn2/70/0','turn',0,'vsn72n523sg2oew7','ssakpfkoxihm7fn2','{"queued_at_seq": 46, "queued_at_position": "pkw7", "positions": {}, "answer": null, "bounces": 0, "turn": 70, "turns": {}, "generation": 0, "restored": false}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('aidiruluw3smvyux','result/dop6ugwc27mt5sev/ssakpfkoxihm7fn2/','result',0,'dop6ugwc27mt5sev','ssakpfkoxihm7fn2','{"queued_at_seq": 48, "queued_at_position": "xrjr", "positions": {}, "answer": null, "bounces": 0, "why": null}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('oxftvphhoucooexm','result/vsn72n523sg2oew7/ssakpfkoxihm7fn2/','result',0,'vsn72n523sg2oew7','ssakpfkoxihm7fn2','{"queued_at_seq": 48, "queued_at_position": "xrjr", "positions": {}, "answer": null, "bounces": 0, "why": null}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('svfv6t455yzslakn','result/dop6ugwc27mt5sev/3xsxnyytgkegyvhl/','result',0,'dop6ugwc27mt5sev','3xsxnyytgkegyvhl','{"queued_at_seq": 0, "queued_at_position": "4tip", "positions": {}, "answer": null, "bounces": 0, "why": null}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('ik3pqgzkqub6ohe5','result/vsn72n523sg2oew7/3xsxnyytgkegyvhl/','result',0,'vsn72n523sg2oew7','3xsxnyytgkegyvhl','{"queued_at_seq": 0, "queued_at_position": "4tip", "positions": {}, "answer": null, "bounces": 0, "why": null}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('qpfiykosxls26h7p','turn/dop6ugwc27mt5sev/5ltq467dfoycr4mj/1/0','turn',0,'dop6ugwc27mt5sev','5ltq467dfoycr4mj','{"queued_at_seq": 0, "queued_at_position": "4hgh", "positions": {}, "answer": null, "bounces": 0, "turn": 1, "turns": {}, "generation": 0, "restored": false}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('qnoamlifcjqexgpb','dealt/vsn72n523sg2oew7/5ltq467dfoycr4mj/','dealt',0,'vsn72n523sg2oew7','5ltq467dfoycr4mj','{"queued_at_seq": 0, "queued_at_position": "4hgh", "positions": {}, "answer": null, "bounces": 0}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('jwjio4e76hxji7eo','dealt/vz4l4yocz2apzvnf/5ltq467dfoycr4mj/','dealt',0,'vz4l4yocz2apzvnf','5ltq467dfoycr4mj','{"queued_at_seq": 0, "queued_at_position": "4hgh", "positions": {}, "answer": null, "bounces": 0}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('ait2irhknpnkiwdf','sign-in/dop6ugwc27mt5sev/None/osk4ye75vsmh5vlg','sign-in',-1,'dop6ugwc27mt5sev',NULL,'{"queued_at_seq": null, "queued_at_position": null, "positions": {}, "answer": null, "bounces": 0, "ticket": "kxj7cw7hzjejh53k"}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('uoctybl2curt6hdj','invitation/vsn72n523sg2oew7/uyg7cl4wudnddwcc/tf26aohn2yr2jgnj','invitation',0,'vsn72n523sg2oew7','uyg7cl4wudnddwcc','{"queued_at_seq": 0, "queued_at_position": null, "positions": {"0": [0, "4oym"]}, "answer": null, "bounces": 0}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('fuc75z2qsn2haa5a','invitation/vz4l4yocz2apzvnf/uyg7cl4wudnddwcc/sqmnrl33nwhi5mxj','invitation',0,'vz4l4yocz2apzvnf','uyg7cl4wudnddwcc','{"queued_at_seq": 0, "queued_at_position": null, "positions": {"0": [0, "4oym"]}, "answer": null, "bounces": 0}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('fco6qk7kkl2vpxgv','turn/dop6ugwc27mt5sev/uyg7cl4wudnddwcc/0:1/0','turn',0,'dop6ugwc27mt5sev','uyg7cl4wudnddwcc','{"queued_at_seq": 0, "queued_at_position": null, "positions": {"0": [0, "ior6"], "1": [0, "x5hv"]}, "answer": null, "bounces": 0, "turn": null, "turns": {"uyg7cl4wudnddwcc": 1}, "generation": 0, "restored": false}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('2si6obhglb5zc47q','turn/vsn72n523sg2oew7/uyg7cl4wudnddwcc/1:1/0','turn',0,'vsn72n523sg2oew7','uyg7cl4wudnddwcc','{"queued_at_seq": 0, "queued_at_position": null, "positions": {"0": [0, "ior6"], "1": [0, "x5hv"]}, "answer": null, "bounces": 0, "turn": null, "turns": {"lalxmcjnprklgb5w": 1}, "generation": 0, "restored": false}','dropped',1,'the turn is announced by a later mail','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('ynswmqix7fia3pj2','dealt/vz4l4yocz2apzvnf/uyg7cl4wudnddwcc/','dealt',0,'vz4l4yocz2apzvnf','uyg7cl4wudnddwcc','{"queued_at_seq": 0, "queued_at_position": null, "positions": {"0": [0, "ior6"], "1": [0, "x5hv"]}, "answer": null, "bounces": 0}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('2u2lhj754bl4prpc','turn/vsn72n523sg2oew7/uyg7cl4wudnddwcc/0:4.1:1/0','turn',0,'vsn72n523sg2oew7','uyg7cl4wudnddwcc','{"queued_at_seq": 2, "queued_at_position": null, "positions": {"0": [2, "d6uy"], "1": [0, "x5hv"]}, "answer": null, "bounces": 0, "turn": null, "turns": {"uyg7cl4wudnddwcc": 4, "lalxmcjnprklgb5w": 1}, "generation": 0, "restored": false}','dropped',1,'the turn is announced by a later mail','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('ml7xrqjp6c4ts622','turn/vz4l4yocz2apzvnf/uyg7cl4wudnddwcc/0:7/0','turn',0,'vz4l4yocz2apzvnf','uyg7cl4wudnddwcc','{"queued_at_seq": 4, "queued_at_position": null, "positions": {"0": [4, "r5ej"], "1": [0, "x5hv"]}, "answer": null, "bounces": 0, "turn": null, "turns": {"uyg7cl4wudnddwcc": 7}, "generation": 0, "restored": false}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:02:00.000000',NULL,NULL,'2027-03-01 12:02:00.000000',NULL);
INSERT INTO "outbox" VALUES('mxh4ijb3zezsrhko','turn/dop6ugwc27mt5sev/uyg7cl4wudnddwcc/0:10/0','turn',0,'dop6ugwc27mt5sev','uyg7cl4wudnddwcc','{"queued_at_seq": 6, "queued_at_position": null, "positions": {"0": [6, "tbfr"], "1": [0, "x5hv"]}, "answer": null, "bounces": 0, "turn": null, "turns": {"uyg7cl4wudnddwcc": 10}, "generation": 0, "restored": false}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('ah3f53lmgnwmv6ty','turn/vsn72n523sg2oew7/uyg7cl4wudnddwcc/0:13.1:1/0','turn',0,'vsn72n523sg2oew7','uyg7cl4wudnddwcc','{"queued_at_seq": 8, "queued_at_position": null, "positions": {"0": [8, "pa7i"], "1": [0, "x5hv"]}, "answer": null, "bounces": 0, "turn": null, "turns": {"uyg7cl4wudnddwcc": 13, "lalxmcjnprklgb5w": 1}, "generation": 0, "restored": false}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('xbfvn6tsjvlmeqnc','reminder/vsn72n523sg2oew7/uyg7cl4wudnddwcc/0:13.1:1/','reminder',1,'vsn72n523sg2oew7','uyg7cl4wudnddwcc','{"queued_at_seq": 8, "queued_at_position": null, "positions": {"0": [8, "pa7i"], "1": [0, "x5hv"]}, "answer": null, "bounces": 0, "turn": null, "turns": {"uyg7cl4wudnddwcc": 13, "lalxmcjnprklgb5w": 1}}','sent',1,NULL,'2027-03-01 12:30:00.000000','2027-03-01 12:30:00.000000',NULL,'2027-03-01 12:30:00.000000','2027-03-01 12:30:00.000000',NULL);
INSERT INTO "outbox" VALUES('6rezotfz66suscqe','warning/vsn72n523sg2oew7/uyg7cl4wudnddwcc/ts5qn7jwprxdgkuh','warning',1,'vsn72n523sg2oew7','uyg7cl4wudnddwcc','{"queued_at_seq": 8, "queued_at_position": null, "positions": {"0": [8, "pa7i"], "1": [0, "x5hv"]}, "answer": null, "bounces": 0, "turn": null, "turns": {"uyg7cl4wudnddwcc": 13, "lalxmcjnprklgb5w": 1}, "deadline_id": null, "warns": {"uyg7cl4wudnddwcc": 13, "lalxmcjnprklgb5w": 1}}','sent',1,NULL,'2027-03-01 12:52:07.500000','2027-03-01 12:52:07.500000',NULL,'2027-03-01 12:52:07.500000','2027-03-01 12:52:07.500000',NULL);
INSERT INTO "outbox" VALUES('wbhiq73z3wxirwrk','timeout/vsn72n523sg2oew7/uyg7cl4wudnddwcc/or7bvoqafjbyouzo','timeout',0,'vsn72n523sg2oew7','uyg7cl4wudnddwcc','{"queued_at_seq": 10, "queued_at_position": null, "positions": {"0": [10, "kmwr"], "1": [0, "x5hv"]}, "answer": null, "bounces": 0, "seq": 8, "count": 1}','dropped',1,'a later mail tells of it','2027-03-01 13:00:00.000000','2027-03-01 13:02:00.000000',NULL,NULL,'2027-03-01 13:02:00.000000',NULL);
INSERT INTO "outbox" VALUES('izyxbelx66e3enzg','turn/vz4l4yocz2apzvnf/uyg7cl4wudnddwcc/0:17/0','turn',0,'vz4l4yocz2apzvnf','uyg7cl4wudnddwcc','{"queued_at_seq": 10, "queued_at_position": null, "positions": {"0": [10, "kmwr"], "1": [0, "x5hv"]}, "answer": null, "bounces": 0, "turn": null, "turns": {"uyg7cl4wudnddwcc": 17}, "generation": 0, "restored": false}','dropped',1,'the turn is announced by a later mail','2027-03-01 13:00:00.000000','2027-03-01 13:00:00.000000',NULL,NULL,'2027-03-01 13:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('3mcxx2crkcw4havc','timeout/vsn72n523sg2oew7/uyg7cl4wudnddwcc/pk5m7rm6bfhmpes7','timeout',0,'vsn72n523sg2oew7','uyg7cl4wudnddwcc','{"queued_at_seq": 12, "queued_at_position": null, "positions": {"0": [10, "kmwr"], "1": [2, "3al4"]}, "answer": null, "bounces": 0, "seq": 0, "count": 2}','sent',1,NULL,'2027-03-01 13:00:00.000000','2027-03-01 13:02:00.000000',NULL,'2027-03-01 13:02:00.000000','2027-03-01 13:02:00.000000',NULL);
INSERT INTO "outbox" VALUES('hbogon5ve4ergfbb','turn/vz4l4yocz2apzvnf/uyg7cl4wudnddwcc/0:17.1:5/0','turn',0,'vz4l4yocz2apzvnf','uyg7cl4wudnddwcc','{"queued_at_seq": 12, "queued_at_position": null, "positions": {"0": [10, "kmwr"], "1": [2, "3al4"]}, "answer": null, "bounces": 0, "turn": null, "turns": {"uyg7cl4wudnddwcc": 17, "lalxmcjnprklgb5w": 5}, "generation": 0, "restored": false}','sent',1,NULL,'2027-03-01 13:00:00.000000','2027-03-01 13:00:00.000000',NULL,'2027-03-01 13:00:00.000000','2027-03-01 13:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('bz2sf4x3mc7bugss','more-time/vz4l4yocz2apzvnf/uyg7cl4wudnddwcc/0:17.1:5/2027-03-01','more-time',0,'vz4l4yocz2apzvnf','uyg7cl4wudnddwcc','{"queued_at_seq": 12, "queued_at_position": null, "positions": {"0": [10, "kmwr"], "1": [2, "3al4"]}, "answer": null, "bounces": 0, "turn": null, "turns": {"uyg7cl4wudnddwcc": 17, "lalxmcjnprklgb5w": 5}, "by": 0}','sent',1,NULL,'2027-03-01 13:00:00.000000','2027-03-01 13:00:00.000000',NULL,'2027-03-01 13:00:00.000000','2027-03-01 13:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('zfxm32arz2s2l2g2','sign-in/dop6ugwc27mt5sev/None/ompcil5by43ttqpe','sign-in',-1,'dop6ugwc27mt5sev',NULL,'{"queued_at_seq": null, "queued_at_position": null, "positions": {}, "answer": null, "bounces": 0, "ticket": "fyx2n4i5lx44amju"}','sent',1,NULL,'2027-03-01 13:00:00.000000','2027-03-01 13:00:00.000000',NULL,'2027-03-01 13:00:00.000000','2027-03-01 13:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('kqg5jorpsvvt2lxx','turn/dop6ugwc27mt5sev/img7ktbdq2rk6bxp/0:1/0','turn',0,'dop6ugwc27mt5sev','img7ktbdq2rk6bxp','{"queued_at_seq": 0, "queued_at_position": null, "positions": {"0": [0, "hwfz"], "1": [0, "kgx6"]}, "answer": null, "bounces": 0, "turn": null, "turns": {"img7ktbdq2rk6bxp": 1}, "generation": 0, "restored": false}','dropped',1,'the turn is over','2027-03-01 13:00:00.000000','2027-03-01 13:00:00.000000',NULL,NULL,'2027-03-01 13:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('f3ycdkidko6kxf7w','turn/vsn72n523sg2oew7/img7ktbdq2rk6bxp/1:1/0','turn',0,'vsn72n523sg2oew7','img7ktbdq2rk6bxp','{"queued_at_seq": 0, "queued_at_position": null, "positions": {"0": [0, "hwfz"], "1": [0, "kgx6"]}, "answer": null, "bounces": 0, "turn": null, "turns": {"2lkswsg2jbu7ifzi": 1}, "generation": 0, "restored": false}','dropped',1,'the turn is over','2027-03-01 13:00:00.000000','2027-03-01 13:00:00.000000',NULL,NULL,'2027-03-01 13:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('sbcfoku3wuthkpzd','result/dop6ugwc27mt5sev/img7ktbdq2rk6bxp/','result',0,'dop6ugwc27mt5sev','img7ktbdq2rk6bxp','{"queued_at_seq": 96, "queued_at_position": null, "positions": {"0": [48, "2ppp"], "1": [48, "sx62"]}, "answer": null, "bounces": 0, "why": null}','sent',1,NULL,'2027-03-01 13:00:00.000000','2027-03-01 13:00:00.000000',NULL,'2027-03-01 13:00:00.000000','2027-03-01 13:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('glt5tql25ambnnr2','result/vsn72n523sg2oew7/img7ktbdq2rk6bxp/','result',0,'vsn72n523sg2oew7','img7ktbdq2rk6bxp','{"queued_at_seq": 96, "queued_at_position": null, "positions": {"0": [48, "2ppp"], "1": [48, "sx62"]}, "answer": null, "bounces": 0, "why": null}','sent',1,NULL,'2027-03-01 13:00:00.000000','2027-03-01 13:00:00.000000',NULL,'2027-03-01 13:00:00.000000','2027-03-01 13:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('3ppfvcx4lulp74qy','round/dop6ugwc27mt5sev/None/kzy6hbzozi2wsoyl','round',1,'dop6ugwc27mt5sev',NULL,'{"queued_at_seq": null, "queued_at_position": null, "positions": {}, "answer": null, "bounces": 0, "club_id": "lbaulwdtvvndyeeg", "round_id": "kzy6hbzozi2wsoyl"}','sent',1,NULL,'2027-03-01 13:10:00.000000','2027-03-01 13:10:00.000000',NULL,'2027-03-01 13:10:00.000000','2027-03-01 13:10:00.000000',NULL);
INSERT INTO "outbox" VALUES('2n5ezxlhkacowm4y','round/vsn72n523sg2oew7/None/kzy6hbzozi2wsoyl','round',1,'vsn72n523sg2oew7',NULL,'{"queued_at_seq": null, "queued_at_position": null, "positions": {}, "answer": null, "bounces": 0, "club_id": "lbaulwdtvvndyeeg", "round_id": "kzy6hbzozi2wsoyl"}','sent',1,NULL,'2027-03-01 13:10:00.000000','2027-03-01 13:10:00.000000',NULL,'2027-03-01 13:10:00.000000','2027-03-01 13:10:00.000000',NULL);
INSERT INTO "outbox" VALUES('4glpxgk4tkf2bc2w','round/dop6ugwc27mt5sev/None/kzy6hbzozi2wsoyl@gauc5elrrdlmdo7u','round',-2,'dop6ugwc27mt5sev',NULL,'{"queued_at_seq": null, "queued_at_position": null, "positions": {}, "answer": null, "bounces": 0, "club_id": "lbaulwdtvvndyeeg", "round_id": "kzy6hbzozi2wsoyl"}','pending',2,'the name was not found','2027-03-01 13:10:00.000000','2027-03-01 13:10:00.000000','2027-03-01 13:17:00.000000',NULL,NULL,'gauc5elrrdlmdo7u');
INSERT INTO "outbox" VALUES('p3zxeppaec32hvjn','turn/dop6ugwc27mt5sev/57mac4br6zwhc7ze/0:1/0','turn',0,'dop6ugwc27mt5sev','57mac4br6zwhc7ze','{"queued_at_seq": 0, "queued_at_position": null, "positions": {"0": [0, "2mzd"], "1": [0, "qvwt"]}, "answer": null, "bounces": 0, "turn": null, "turns": {"57mac4br6zwhc7ze": 1}, "generation": 0, "restored": false}','dropped',1,'the turn is over','2027-03-01 13:15:00.000000','2027-03-01 13:15:00.000000',NULL,NULL,'2027-03-01 13:15:00.000000',NULL);
INSERT INTO "outbox" VALUES('di675aebhtgm277u','turn/vsn72n523sg2oew7/57mac4br6zwhc7ze/1:1/0','turn',0,'vsn72n523sg2oew7','57mac4br6zwhc7ze','{"queued_at_seq": 0, "queued_at_position": null, "positions": {"0": [0, "2mzd"], "1": [0, "qvwt"]}, "answer": null, "bounces": 0, "turn": null, "turns": {"n4kspfuiiob5qgig": 1}, "generation": 0, "restored": false}','dropped',1,'the turn is announced by a later mail','2027-03-01 13:15:00.000000','2027-03-01 13:15:00.000000',NULL,NULL,'2027-03-01 13:15:00.000000',NULL);
INSERT INTO "outbox" VALUES('wrrcqm7ek3jk3qeo','turn/vsn72n523sg2oew7/57mac4br6zwhc7ze/0:4.1:1/0','turn',0,'vsn72n523sg2oew7','57mac4br6zwhc7ze','{"queued_at_seq": 2, "queued_at_position": null, "positions": {"0": [2, "mtcv"], "1": [0, "qvwt"]}, "answer": null, "bounces": 0, "turn": null, "turns": {"57mac4br6zwhc7ze": 4, "n4kspfuiiob5qgig": 1}, "generation": 0, "restored": false}','dropped',1,'the turn is announced by a later mail','2027-03-01 13:15:00.000000','2027-03-01 13:15:00.000000',NULL,NULL,'2027-03-01 13:15:00.000000',NULL);
INSERT INTO "outbox" VALUES('ztta6mx43akwfmkc','turn/dop6ugwc27mt5sev/57mac4br6zwhc7ze/0:7/0','turn',0,'dop6ugwc27mt5sev','57mac4br6zwhc7ze','{"queued_at_seq": 4, "queued_at_position": null, "positions": {"0": [4, "yhgy"], "1": [0, "qvwt"]}, "answer": null, "bounces": 0, "turn": null, "turns": {"57mac4br6zwhc7ze": 7}, "generation": 0, "restored": false}','pending',0,NULL,'2027-03-01 13:15:00.000000','2027-03-01 13:17:00.000000','2027-03-01 13:17:00.000000',NULL,NULL,NULL);
INSERT INTO "outbox" VALUES('vpf2ajtp6hyntvjj','turn/vsn72n523sg2oew7/57mac4br6zwhc7ze/0:10.1:1/0','turn',0,'vsn72n523sg2oew7','57mac4br6zwhc7ze','{"queued_at_seq": 6, "queued_at_position": null, "positions": {"0": [6, "ogxl"], "1": [0, "qvwt"]}, "answer": null, "bounces": 0, "turn": null, "turns": {"57mac4br6zwhc7ze": 10, "n4kspfuiiob5qgig": 1}, "generation": 0, "restored": false}','sent',1,NULL,'2027-03-01 13:15:00.000000','2027-03-01 13:15:00.000000',NULL,'2027-03-01 13:15:00.000000','2027-03-01 13:15:00.000000',NULL);
INSERT INTO "outbox" VALUES('ed7jlaonzmhbnyo5','sign-in/dop6ugwc27mt5sev/None/nidj3ghuf4v5sjzt','sign-in',-1,'dop6ugwc27mt5sev',NULL,'{"queued_at_seq": null, "queued_at_position": null, "positions": {}, "answer": null, "bounces": 0, "ticket": "24ig7yihcpk57u3r"}','sent',1,NULL,'2027-03-01 13:15:00.000000','2027-03-01 13:15:00.000000',NULL,'2027-03-01 13:15:00.000000','2027-03-01 13:15:00.000000',NULL);
INSERT INTO "outbox" VALUES('uky5olzskho7bcp6','news/vsn72n523sg2oew7/57mac4br6zwhc7ze/k5s24k7wchap6kmu','news',0,'vsn72n523sg2oew7','57mac4br6zwhc7ze','{"queued_at_seq": null, "queued_at_position": null, "positions": {}, "answer": null, "bounces": 0, "what": "paused", "seat_id": null}','sent',1,NULL,'2027-03-01 13:15:00.000000','2027-03-01 13:15:00.000000',NULL,'2027-03-01 13:15:00.000000','2027-03-01 13:15:00.000000',NULL);
INSERT INTO "outbox" VALUES('myqvlr55ocwbwwkh','sign-in/dop6ugwc27mt5sev/None/3cqt73a2cdmtrgyl','sign-in',-1,'dop6ugwc27mt5sev',NULL,'{"queued_at_seq": null, "queued_at_position": null, "positions": {}, "answer": null, "bounces": 0, "ticket": "elt5nlwwbbhgellz"}','sent',1,NULL,'2027-03-01 13:15:00.000000','2027-03-01 13:15:00.000000',NULL,'2027-03-01 13:15:00.000000','2027-03-01 13:15:00.000000',NULL);
INSERT INTO "outbox" VALUES('k52mmrxwsdq3hzcq','sign-in/dop6ugwc27mt5sev/None/vlp4g6pdewd3f2vb','sign-in',-1,'dop6ugwc27mt5sev',NULL,'{"queued_at_seq": null, "queued_at_position": null, "positions": {}, "answer": null, "bounces": 0, "ticket": "isxvfhxtv67qcwkl"}','sent',1,NULL,'2027-03-01 13:15:00.000000','2027-03-01 13:15:00.000000',NULL,'2027-03-01 13:15:00.000000','2027-03-01 13:15:00.000000',NULL);
INSERT INTO "outbox" VALUES('oyi2bunsuegl3jro','invitation/jd6gbsteci4y7kzk/qda65f4ftnw66s6w/e7i67dqtbv3trx6m','invitation',0,'jd6gbsteci4y7kzk','qda65f4ftnw66s6w','{"queued_at_seq": 0, "queued_at_position": "4oym", "positions": {}, "answer": null, "bounces": 0}','sent',1,NULL,'2027-03-01 13:15:00.000000','2027-03-01 13:15:00.000000',NULL,'2027-03-01 13:15:00.000000','2027-03-01 13:15:00.000000',NULL);
INSERT INTO "outbox" VALUES('styzxn66x22vtkgd','sign-in/dop6ugwc27mt5sev/None/p4b7a6f22zxgwm2b','sign-in',-1,'dop6ugwc27mt5sev',NULL,'{"queued_at_seq": null, "queued_at_position": null, "positions": {}, "answer": null, "bounces": 0, "ticket": "yzedc6qn644nlbtu"}','sent',1,NULL,'2027-03-01 13:15:00.000000','2027-03-01 13:15:00.000000',NULL,'2027-03-01 13:15:00.000000','2027-03-01 13:15:00.000000',NULL);
CREATE TABLE players (
	id TEXT NOT NULL, 
	address TEXT, 
	confirmed BOOLEAN NOT NULL, 
	name TEXT, 
	language TEXT, 
	time_zone TEXT, 
	quiet_from INTEGER, 
	quiet_until INTEGER, 
	away_until DATETIME, 
	chooses_flips BOOLEAN NOT NULL, 
	plays_last_card BOOLEAN NOT NULL, 
	digest_at DATETIME, 
	unsubscribed BOOLEAN NOT NULL, 
	blocks_invitations BOOLEAN NOT NULL, 
	mail_refused_at DATETIME, 
	mail_generation INTEGER NOT NULL, 
	mail_key TEXT NOT NULL, 
	session_key TEXT NOT NULL, 
	created_at DATETIME NOT NULL, zone_is_guess BOOLEAN DEFAULT 0 NOT NULL, mail_is_fallback BOOLEAN DEFAULT 0 NOT NULL, has_endpoint BOOLEAN DEFAULT 0 NOT NULL, language_is_guess BOOLEAN DEFAULT 0 NOT NULL, zone_is_hosts_choice BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_players PRIMARY KEY (id), 
	CONSTRAINT uq_players_address UNIQUE (address), 
	CONSTRAINT uq_players_mail_key UNIQUE (mail_key), 
	CONSTRAINT uq_players_session_key UNIQUE (session_key)
);
INSERT INTO "players" VALUES('dop6ugwc27mt5sev','ann@example.org',1,'Ann','en',NULL,NULL,NULL,NULL,0,0,NULL,0,0,NULL,0,'xbmsn7rfqg3bvbqo','efheae2j6p3ydehz','2027-03-01 12:00:00.000000',0,0,0,1,0);
INSERT INTO "players" VALUES('vsn72n523sg2oew7','bo@example.org',1,'Bo','en',NULL,NULL,NULL,NULL,0,0,NULL,0,0,NULL,0,'scupwrlrc527ocpa','3p42a4wstqbqdqvt','2027-03-01 12:00:00.000000',0,0,0,1,0);
INSERT INTO "players" VALUES('vz4l4yocz2apzvnf','cy@example.org',1,'Cy','en',NULL,NULL,NULL,NULL,0,0,NULL,0,0,NULL,0,'mspbhsd6tn3nk446','6bxrykxatbt236b2','2027-03-01 12:00:00.000000',0,0,0,1,0);
INSERT INTO "players" VALUES('pjoa5ouxopdwvqql',NULL,0,'Mei',NULL,NULL,NULL,NULL,NULL,0,1,NULL,0,0,NULL,0,'lqs65oda7kbcajns','woqqjm5zpswceh6p','2027-03-01 13:15:00.000000',0,0,0,0,0);
INSERT INTO "players" VALUES('jd6gbsteci4y7kzk','di@example.org',0,NULL,'en',NULL,NULL,NULL,NULL,0,1,NULL,0,0,NULL,0,'l2wtpgdlqgtes7hu','o73rrr3ypfikrmko','2027-03-01 13:15:00.000000',0,0,0,1,0);
CREATE TABLE ratings (
	seat_id TEXT NOT NULL, 
	deals INTEGER NOT NULL, 
	play DOUBLE NOT NULL, 
	luck DOUBLE NOT NULL, 
	mistakes JSON NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (seat_id), 
	CONSTRAINT fk_ratings_seat_id FOREIGN KEY(seat_id) REFERENCES seats (id) ON DELETE CASCADE
);
INSERT INTO "ratings" VALUES('vu3xtujd2z7l3glx',1,-11.32,-17.68,'{"gave_partner": 1, "missed_capture": 1}');
INSERT INTO "ratings" VALUES('qo6bbcdp3q3235k3',1,11.32,17.68,'{"missed_capture": 1, "exposed": 1}');
CREATE TABLE reviews (
	game_id TEXT NOT NULL, 
	due_at DATETIME, 
	result JSON, deals INTEGER DEFAULT '0' NOT NULL, was_asked BOOLEAN DEFAULT 1 NOT NULL, draft JSON, 
	CONSTRAINT pk_reviews PRIMARY KEY (game_id), 
	CONSTRAINT fk_reviews_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('ssakpfkoxihm7fn2',NULL,'{"format": "chinese-ten-review/1", "decisions": [{"deal": 0, "index": 0, "seat": 0, "played": "10D", "options": [["3D", 95.88], ["JS", 95.44], ["2S", 95.08], ["2C", 95.08], ["2D", 94.56], ["5Sx5D", 94.48], ["5Sx5H", 94.48], ["8D", 94.44], ["6C", 93.84], ["7H", 93.6], ["7D", 93.6], ["10D", 90.72], ["9C", 88.68]], "loss": 5.16, "noise": 6.84, "reasons": []}, {"deal": 0, "index": 2, "seat": 1, "played": "3H", "options": [["KSxKD", 107.52], ["KCxKD", 107.52], ["5Cx5D", 103.28], ["5Cx5H", 103.28], ["8C", 102.76], ["10H", 102.2], ["6H", 102.12], ["QC", 101.96], ["JC", 101.6], ["3H", 100.64], ["QD", 100.0], ["JH", 96.48], ["9S", 95.44]], "loss": 6.88, "noise": 5.41, "reasons": [{"code": "missed_capture", "card": "KS", "captured": ["KD"], "points": 10, "others": ["KH"], "next_seat": 0}, {"code": "exposed", "card": "3H", "captured": [], "points": 3, "others": ["7S", "7H", "7D", "7C"], "next_seat": 0}]}, {"deal": 0, "index": 4, "seat": 0, "played": "8D", "options": [["3D", 79.68], ["7Hx3H", 79.0], ["7Dx3H", 79.0], ["5Sx5D", 78.76], ["5Sx5H", 78.76], ["2S", 78.24], ["2C", 78.24], ["6C", 78.12], ["2D", 76.64], ["8D", 76.44], ["9C", 76.32], ["JS", 75.24]], "loss": 3.24, "noise": 3.69, "reasons": []}, {"deal": 0, "index": 6, "seat": 1, "played": "KCxKD", "options": [["KCxKD", 119.64], ["KSxKD", 119.64], ["8C", 118.44], ["QC", 117.48], ["5Cx5D", 117.24], ["5Cx5H", 117.24], ["9S", 116.8], ["JC", 116.08], ["QD", 114.68], ["6H", 113.16], ["10H", 113.04], ["JH", 111.08]], "loss": 0.0, "noise": 0.0, "reasons": []}, {"deal": 0, "index": 8, "seat": 0, "played": "9C", "options": [["2Dx8D", 94.32], ["2Sx8D", 93.92], ["2Cx8D", 93.92], ["7Hx3H", 92.08], ["7Dx3H", 92.08], ["5Sx5D", 90.48], ["5Sx5H", 90.48], ["2Dx8S", 90.2], ["2Sx8S", 89.72], ["2Cx8S", 89.72], ["3D", 89.12], ["6C", 89.08], ["JS", 83.84], ["9C", 79.08]], "loss": 15.24, "noise": 7.75, "reasons": [{"code": "gave_partner", "card": "9C", "captured": [], "points": 20, "others": ["AH", "AD"], "next_seat": null}]}, {"deal": 0, "index": 10, "seat": 1, "played": "9S", "options": [["QC", 121.6], ["5Cx5D", 121.32], ["5Cx5H", 121.32], ["8C", 121.32], ["6H", 120.6], ["QD", 120.28], ["KS", 119.36], ["JC", 117.48], ["10H", 115.68], ["9S", 113.92], ["JH", 113.64]], "loss": 7.68, "noise": 11.54, "reasons": []}, {"deal": 0, "index": 12, "seat": 0, "played": "2Sx8S", "options": [["2Dx8D", 84.4], ["7Hx3H", 84.24], ["7Dx3H", 84.24], ["2Sx8D", 84.2], ["2Cx8D", 84.2], ["6C", 82.96], ["5Sx5D", 82.76], ["5Sx5H", 82.76], ["2Dx8S", 82.48], ["2Sx8S", 82.2], ["2Cx8S", 82.2], ["3D", 81.76], ["JS", 80.64]], "loss": 2.2, "noise": 2.76, "reasons": []}, {"deal": 0, "index": 14, "seat": 1, "played": "5Cx5H", "options": [["QDxQS", 122.2], ["QCxQS", 121.4], ["8C", 121.24], ["5Cx5H", 121.08], ["5Cx5D", 121.08], ["10Hx10S", 121.08], ["JC", 119.92], ["6H", 117.8], ["KS", 116.28], ["JH", 113.96]], "loss": 1.12, "noise": 1.87, "reasons": []}, {"deal": 0, "index": 16, "seat": 0, "played": "7Dx3H", "options": [["JSxJD", 85.88], ["7Dx3H", 82.92], ["7Hx3H", 82.92], ["2Dx8D", 82.6], ["2Cx8D", 81.32], ["3D", 80.52], ["5Sx5D", 80.08], ["6C", 79.92]], "loss": 2.96, "noise": 5.07, "reasons": []}, {"deal": 0, "index": 18, "seat": 1, "played": "10Hx10S", "options": [["JHxJD", 121.88], ["QDxQS", 121.64], ["QCxQS", 121.64], ["JCxJD", 120.52], ["10Hx10S", 119.88], ["KSxKH", 119.88], ["8C", 119.56], ["6H", 115.72]], "loss": 2.0, "noise": 2.45, "reasons": []}, {"deal": 0, "index": 20, "seat": 0, "played": "7H", "options": [["2Dx8D", 84.08], ["5Sx5D", 83.84], ["JSxJD", 83.84], ["3D", 83.64], ["2Cx8D", 83.16], ["6C", 82.88], ["7H", 80.64]], "loss": 3.44, "noise": 3.18, "reasons": [{"code": "missed_capture", "card": "2D", "captured": ["8D"], "points": 10, "others": ["2H"], "next_seat": 1}]}, {"deal": 0, "index": 22, "seat": 1, "played": "JCxJD", "options": [["JHxJD", 132.64], ["JCxJD", 132.4], ["8C", 130.72], ["KSxKH", 129.68], ["QD", 128.92], ["QC", 128.92], ["6H", 124.48]], "loss": 0.24, "noise": 1.67, "reasons": []}, {"deal": 0, "index": 24, "seat": 0, "played": "JS", "options": [["2Dx8D", 78.84], ["5Sx5D", 78.28], ["2Cx8D", 77.8], ["6C", 77.72], ["3D", 77.28], ["JS", 74.72]], "loss": 4.12, "noise": 4.9, "reasons": []}, {"deal": 0, "index": 26, "seat": 1, "played": "JHxJS", "options": [["QD", 140.6], ["QC", 140.6], ["JHxJS", 139.88], ["KSxKH", 139.88], ["8C", 139.72], ["6H", 133.36]], "loss": 0.72, "noise": 1.89, "reasons": []}, {"deal": 0, "index": 28, "seat": 0, "played": "2Cx8D", "options": [["2Cx8D", 69.92], ["2Dx8D", 69.2], ["3Dx7S", 68.32], ["5Sx5D", 67.72], ["6C", 67.2]], "loss": 0.0, "noise": 0.0, "reasons": []}, {"deal": 0, "index": 30, "seat": 1, "played": "6H", "options": [["QD", 138.36], ["QC", 138.36], ["8Cx2H", 137.44], ["KSxKH", 137.08], ["6H", 132.36]], "loss": 6.0, "noise": 2.9, "reasons": [{"code": "exposed", "card": "6H", "captured": [], "points": 6, "others": ["4H", "4C"], "next_seat": 0}]}, {"deal": 0, "index": 32, "seat": 0, "played": "3Dx7S", "options": [["3Dx7S", 70.24], ["5Sx5D", 69.2], ["6C", 69.04], ["2D", 68.68]], "loss": 0.0, "noise": 0.0, "reasons": []}, {"deal": 0, "index": 33, "seat": 0, "played": "AHx9D", "options": [["AHx9D", 88.0], ["AHx9H", 88.0], ["AHx9S", 82.0]], "loss": 0.0, "noise": 0.0, "reasons": []}, {"deal": 0, "index": 34, "seat": 1, "played": "KSxKH", "options": [["8Cx2H", 114.92], ["QD", 114.92], ["QC", 114.92], ["KSxKH", 114.52]], "loss": 0.4, "noise": 1.2, "reasons": []}, {"deal": 0, "index": 36, "seat": 0, "played": "6C", "options": [["6C", 89.04], ["5Sx5D", 89.04], ["2D", 87.52]], "loss": 0.0, "noise": 0.0, "reasons": []}, {"deal": 0, "index": 38, "seat": 1, "played": "QC", "options": [["QC", 124.4], ["8Cx2H", 124.4], ["QD", 124.4]], "loss": 0.0, "noise": 0.0, "reasons": []}, {"deal": 0, "index": 39, "seat": 1, "played": "ADx9H", "options": [["ADx9H", 137.0], ["ADx9S", 131.0]], "loss": 0.0, "noise": 0.0, "reasons": []}, {"deal": 0, "index": 40, "seat": 0, "played": "5Sx5D", "options": [["5Sx5D", 76.32], ["2D", 74.72]], "loss": 0.0, "noise": 0.0, "reasons": []}, {"deal": 0, "index": 42, "seat": 1, "played": "8Cx2H", "options": [["8Cx2H", 139.2], ["QDxQC", 138.8]], "loss": 0.0, "noise": 0.0, "reasons": []}], "luck": [-17.68, 17.68], "play": [-11.32, 11.32], "mostly_by_computer": []}',1,0,NULL);
INSERT INTO "reviews" VALUES('3xsxnyytgkegyvhl','2027-03-01 12:00:00.000000',NULL,0,0,NULL);
INSERT INTO "reviews" VALUES('img7ktbdq2rk6bxp','2027-03-01 13:00:00.000000',NULL,0,0,NULL);
CREATE TABLE rounds (
	id TEXT NOT NULL, 
	club_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	season INTEGER NOT NULL, 
	dealt_at DATETIME NOT NULL, 
	due_at DATETIME, 
	reported_at DATETIME, 
	CONSTRAINT pk_rounds PRIMARY KEY (id), 
	CONSTRAINT uq_rounds_club_id_number UNIQUE (club_id, number), 
	CONSTRAINT fk_rounds_club_id FOREIGN KEY(club_id) REFERENCES clubs (id)
);
INSERT INTO "rounds" VALUES('kzy6hbzozi2wsoyl','lbaulwdtvvndyeeg',1,1,'2027-03-01 13:00:00.000000',NULL,'2027-03-01 13:10:00.000000');
INSERT INTO "rounds" VALUES('p6xqcsjnz4d6qunj','lbaulwdtvvndyeeg',2,1,'2027-03-01 13:15:00.000000',NULL,NULL);
CREATE TABLE scores (
	game_id TEXT NOT NULL, 
	round_id TEXT NOT NULL, 
	member_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	deals INTEGER NOT NULL, 
	over_par INTEGER NOT NULL, 
	squares INTEGER NOT NULL, 
	is_judged BOOLEAN NOT NULL, 
	is_over BOOLEAN NOT NULL, 
	is_reviewed BOOLEAN NOT NULL, 
	play DOUBLE NOT NULL, 
	CONSTRAINT pk_scores PRIMARY KEY (game_id, seat), 
	CONSTRAINT fk_scores_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_scores_round_id FOREIGN KEY(round_id) REFERENCES rounds (id), 
	CONSTRAINT fk_scores_member_id FOREIGN KEY(member_id) REFERENCES members (id)
);
INSERT INTO "scores" VALUES('img7ktbdq2rk6bxp','kzy6hbzozi2wsoyl','on6clwuuf2c4ekup',0,2,51,1361,1,1,0,0.0);
INSERT INTO "scores" VALUES('img7ktbdq2rk6bxp','kzy6hbzozi2wsoyl','mmswges2yh4mphae',1,2,-51,1361,1,1,0,0.0);
INSERT INTO "scores" VALUES('57mac4br6zwhc7ze','p6xqcsjnz4d6qunj','on6clwuuf2c4ekup',0,0,0,0,0,0,0,0.0);
INSERT INTO "scores" VALUES('57mac4br6zwhc7ze','p6xqcsjnz4d6qunj','mmswges2yh4mphae',1,0,0,0,0,0,0,0.0);
CREATE TABLE seats (
	id TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	player_id TEXT, 
	bot TEXT, 
	name TEXT NOT NULL, 
	state TEXT NOT NULL, 
	invited_at DATETIME, 
	invitation_key TEXT NOT NULL, 
	link_key TEXT NOT NULL, 
	note TEXT, 
	thread TEXT, 
	chat_mailed BIGINT NOT NULL, 
	score INTEGER, 
	outcome TEXT, queued_move TEXT, queued_at_seq INTEGER, offered_at DATETIME, 
	CONSTRAINT pk_seats PRIMARY KEY (id), 
	CONSTRAINT fk_seats_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT uq_seats_invitation_key UNIQUE (invitation_key), 
	CONSTRAINT uq_seats_link_key UNIQUE (link_key)
);
INSERT INTO "seats" VALUES('vu3xtujd2z7l3glx','ssakpfkoxihm7fn2',0,'dop6ugwc27mt5sev',NULL,'Ann','accepted',NULL,'daiuadd7cjerkmtp','2t6cutw7t5gfn34x',NULL,'<aidiruluw3smvyux.xbmsn7rfqg3bvbqocvqa5btrjm4bxjfp4c6n.2t6cutw7t5gfn34x48xrjrrz7kzvhfqapwscoe@example.org>',0,76,'lost',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('qo6bbcdp3q3235k3','ssakpfkoxihm7fn2',1,'vsn72n523sg2oew7',NULL,'Bo','accepted',NULL,'somb6e5phppbyger','rbpnq4v4ndns56pk',NULL,'<oxftvphhoucooexm.scupwrlrc527ocpakt7h7ddyhcnzegnxztje.rbpnq4v4ndns56pk48xrjr3pm42vl7xrds3wjl@example.org>',0,134,'won',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('gusavurcnfvvunkm','3xsxnyytgkegyvhl',0,'dop6ugwc27mt5sev',NULL,'Ann','accepted',NULL,'lijw6hzsph76ig5v','6tswed77weca24ud',NULL,'<svfv6t455yzslakn.xbmsn7rfqg3bvbqocvqa5btrjm4bxjfp4c6n.6tswed77weca24ud04tipwjhfd7tyrspu3oni@example.org>',0,0,'won',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('qpjiz57d4kep65fx','3xsxnyytgkegyvhl',1,'vsn72n523sg2oew7',NULL,'Bo','accepted',NULL,'nbuzqfhvjlxybj4d','pynovd2cadlgp7sz',NULL,'<ik3pqgzkqub6ohe5.scupwrlrc527ocpakt7h7ddyhcnzegnxztje.pynovd2cadlgp7sz04tippbrm74ptui3lv7zz@example.org>',0,0,'lost',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('dl5rmzrqfxbiiff3','5ltq467dfoycr4mj',0,'dop6ugwc27mt5sev',NULL,'Ann','accepted',NULL,'uzakbustjz6twsbe','avzutapo4fixo5qa',NULL,'<qpfiykosxls26h7p.xbmsn7rfqg3bvbqocvqa5btrjm4bxjfp4c6n.avzutapo4fixo5qa04hghfu6gzzcwkf3kjloa@example.org>',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('tru3uuhvcmqlx67i','5ltq467dfoycr4mj',1,'vsn72n523sg2oew7',NULL,'Bo','accepted',NULL,'jltx6vzidelyukvu','dj6bedfnq3rnmyta',NULL,'<qnoamlifcjqexgpb.scupwrlrc527ocpakt7h7ddyhcnzegnxztje.dj6bedfnq3rnmyta04hgh7oos7a52tv5xh6bg@example.org>',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('kh2fp7dx2bqvqj6k','5ltq467dfoycr4mj',2,'vz4l4yocz2apzvnf',NULL,'Cy','accepted',NULL,'36n7bl55pnyss6rs','nxbyhuwnhf5b4hlk',NULL,'<jwjio4e76hxji7eo.mspbhsd6tn3nk446pqpifxlhzbc2o6nwjvhm.nxbyhuwnhf5b4hlk04hghyevlkyk3f5hhn3gx@example.org>',0,NULL,'lost',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('vqdebhfaql2fe7ai','uyg7cl4wudnddwcc',0,'dop6ugwc27mt5sev',NULL,'Ann','accepted',NULL,'4s675cxkl7t4krtv','zgaphghhq4mnqtvq',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('7rup7zctkhkjmlxj','uyg7cl4wudnddwcc',1,'vsn72n523sg2oew7',NULL,'Bo','accepted','2027-03-01 12:00:00.000000','mf6kc7nzkdyhcpva','ikfnpa6ffzmckkee',NULL,'<ah3f53lmgnwmv6ty.scupwrlrc527ocpakt7h7ddyhcnzegnxztje.ikfnpa6ffzmckkee8ah3fslhmwhprnl6ce7ew@example.org>',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('neegaquwczec36vw','uyg7cl4wudnddwcc',2,'vz4l4yocz2apzvnf',NULL,'Cy','accepted','2027-03-01 12:00:00.000000','e65smxqcnigc2lv7','h7fyodmtkyz5jbql',NULL,'<ynswmqix7fia3pj2.mspbhsd6tn3nk446pqpifxlhzbc2o6nwjvhm.h7fyodmtkyz5jbql0ynswwkusdgnwaveywgrd@example.org>',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('prsxjc6cbhot4ckp','lalxmcjnprklgb5w',0,'dop6ugwc27mt5sev',NULL,'Ann','accepted',NULL,'a7c7yxjdydxpgvww','nu354rs264wspyy2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('he2zbhl34nwqerjo','lalxmcjnprklgb5w',1,'vsn72n523sg2oew7',NULL,'Bo','accepted',NULL,'zcyheswtfxrhs5e5','qaeozhmchk2eovzp',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('s6agi6vqz5dqzjrz','lalxmcjnprklgb5w',2,'vz4l4yocz2apzvnf',NULL,'Cy','accepted',NULL,'us6vjlgeuns4buuc','tezxuf67qncyexp4',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('uax4wmhi75j5h6ar','img7ktbdq2rk6bxp',0,'dop6ugwc27mt5sev',NULL,'Ann','accepted',NULL,'gjpg3izpzaqwqels','435yr6zzgijeeglp',NULL,'<sbcfoku3wuthkpzd.xbmsn7rfqg3bvbqocvqa5btrjm4bxjfp4c6n.435yr6zzgijeeglp96sbcf4xaszn27iarslxhc@example.org>',0,261,'won',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('wtkm2no3qn4bdt5p','img7ktbdq2rk6bxp',1,'vsn72n523sg2oew7',NULL,'Bo','accepted',NULL,'3yjjhv7vsvhld52x','tktncrzumydysk5v',NULL,'<glt5tql25ambnnr2.scupwrlrc527ocpakt7h7ddyhcnzegnxztje.tktncrzumydysk5v96glt5vz2e63odx2n4krog@example.org>',0,159,'lost',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('xa7j6tck32efs4is','2lkswsg2jbu7ifzi',0,'dop6ugwc27mt5sev',NULL,'Ann','accepted',NULL,'2oh7xksn5v3cbfp5','4y5qpipazdfonwq4',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('iaewrbdvtd7vmvaq','2lkswsg2jbu7ifzi',1,'vsn72n523sg2oew7',NULL,'Bo','accepted',NULL,'wtjrsg6hxyoltolv','qg5tdk3hxmtzdaxy',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('bccspqdz3z74ipxg','57mac4br6zwhc7ze',0,'dop6ugwc27mt5sev',NULL,'Ann','accepted',NULL,'sf2lxyikgarynxwa','q6lh55ytit6ngyif',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('xzmpopgso75kuqb5','57mac4br6zwhc7ze',1,'vsn72n523sg2oew7',NULL,'Bo','accepted',NULL,'kgucw7ok2gacmyrz','cqndmtkgrptir6jn',NULL,'<vpf2ajtp6hyntvjj.scupwrlrc527ocpakt7h7ddyhcnzegnxztje.cqndmtkgrptir6jn6vpf2ugvocbyrcammfam2@example.org>',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('giphvzcuimobovec','n4kspfuiiob5qgig',0,'dop6ugwc27mt5sev',NULL,'Ann','accepted',NULL,'fg6w7n4ipxl3dtxb','zchmyinfsr2nnbbf',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('eghhl5sgp4be3cbb','n4kspfuiiob5qgig',1,'vsn72n523sg2oew7',NULL,'Bo','accepted',NULL,'ez3b7oozhz3otcti','uxba6sqacpuq2kz3',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('heizblokz5u53tgp','p25su2wed32mw7j4',0,'dop6ugwc27mt5sev',NULL,'Ann','accepted',NULL,'y4n4rrwbm37zfqjh','jg5layqy3hf2c4sq',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('jwqenbhghyqdqj6x','p25su2wed32mw7j4',1,'pjoa5ouxopdwvqql',NULL,'Mei','accepted',NULL,'37vdjnzouxbv5beq','djerxcvxdylw3ckk',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('j5phhnfduy4q5muw','p25su2wed32mw7j4',2,NULL,NULL,'Wu','open',NULL,'zjm4u2rfochrrfsc','5dzdekffvqhzvu54',NULL,NULL,0,NULL,NULL,NULL,NULL,'2027-03-01 13:15:00.000000');
INSERT INTO "seats" VALUES('e2vmk6vva72i4abj','qda65f4ftnw66s6w',0,'dop6ugwc27mt5sev',NULL,'Ann','accepted',NULL,'qjc7meho4rx4eqcu','xkjyo3x5pjm2i3fj',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('uuer7c3sus22fihr','qda65f4ftnw66s6w',1,'jd6gbsteci4y7kzk',NULL,'Player 2','invited','2027-03-01 13:15:00.000000','as7gqhq2p4h2nti6','2voisy6l2xhvfmbu',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE tallies (
	"key" TEXT NOT NULL, 
	count INTEGER NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_tallies PRIMARY KEY ("key")
);
INSERT INTO "tallies" VALUES('add117b0ed82ea94abdaf2bc4c37ae7a',5,'2027-03-01 14:00:00.000000');
INSERT INTO "tallies" VALUES('4d25057f9769f23f96ecc93e8a93bcff',5,'2027-03-01 14:00:00.000000');
INSERT INTO "tallies" VALUES('05e1aef134409e938f9f6e5da166b9cd',6,'2027-03-02 12:00:00.000000');
INSERT INTO "tallies" VALUES('1a2d44662f007a08dcebb03f637c3593',6,'2027-03-02 12:00:00.000000');
INSERT INTO "tallies" VALUES('c4ea82dc2526813fbd0adb4e5461375f',1,'2027-03-02 12:00:00.000000');
INSERT INTO "tallies" VALUES('5007706a69a4a178a635604f441d636e',3,'2027-03-02 12:00:00.000000');
INSERT INTO "tallies" VALUES('1e00b69c84bcb49e525499ecdcc946e0',3,'2027-03-02 12:00:00.000000');
INSERT INTO "tallies" VALUES('90531abb778e1a5c7b91fbcac4558434',3,'2027-03-02 12:00:00.000000');
INSERT INTO "tallies" VALUES('d5c9f960dac2a92588b3581e3afc441c',3,'2027-03-02 12:00:00.000000');
INSERT INTO "tallies" VALUES('17c753cb5a56cdfd028f11adbfa0d8b9',1,'2027-03-02 12:00:00.000000');
INSERT INTO "tallies" VALUES('a05096d9d745952bb8f7a0fe43f45c75',1,'2027-03-02 12:00:00.000000');
INSERT INTO "tallies" VALUES('affd08d417517219aceb116d197071f6',1,'2027-03-02 12:00:00.000000');
INSERT INTO "tallies" VALUES('2d147d4b8fdc035d47e3b61a2448c1ab',1,'2027-03-02 12:00:00.000000');
INSERT INTO "tallies" VALUES('566d87ab305130f7a428791e828ee525',1,'2027-03-01 14:00:00.000000');
INSERT INTO "tallies" VALUES('7bad1844e2332b233e9e3d4dca73ac66',1,'2027-03-02 13:00:00.000000');
INSERT INTO "tallies" VALUES('9ddf7500919a25f121d9c02d1d8d0df6',1,'2027-03-01 14:00:00.000000');
INSERT INTO "tallies" VALUES('8e27a4f9dfe3bd320ea4deea8c6c2d2f',1,'2027-03-02 13:15:00.000000');
INSERT INTO "tallies" VALUES('34672d60f39dfc93810418be38c27618',1,'2027-03-02 13:15:00.000000');
INSERT INTO "tallies" VALUES('20871eedda1c2ae6e271df18a0ea5ae0',1,'2027-03-02 13:15:00.000000');
INSERT INTO "tallies" VALUES('63ae91a6038ce309224afc6d69c6610a',1,'2027-03-02 13:15:00.000000');
INSERT INTO "tallies" VALUES('ca2dd5ca4f1cc8b8b7872e34ee4b0d56',1,'2027-03-02 13:15:00.000000');
CREATE TABLE tickets (
	id TEXT NOT NULL, 
	purpose TEXT NOT NULL, 
	address TEXT NOT NULL, 
	details JSON NOT NULL, 
	expires_at DATETIME NOT NULL, code_used BOOLEAN DEFAULT 0 NOT NULL, used_at DATETIME, game_id TEXT, 
	CONSTRAINT pk_tickets PRIMARY KEY (id)
);
INSERT INTO "tickets" VALUES('kxj7cw7hzjejh53k','sign-in','ann@example.org','{"language": "en", "time_zone": null, "name": null, "next_path": null}','2027-03-02 12:00:00.000000',0,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "tickets" VALUES('fyx2n4i5lx44amju','sign-in','ann@example.org','{"language": "en", "time_zone": null, "name": null, "next_path": null}','2027-03-02 13:00:00.000000',0,'2027-03-01 13:00:00.000000',NULL);
INSERT INTO "tickets" VALUES('24ig7yihcpk57u3r','sign-in','ann@example.org','{"language": "en", "time_zone": null, "name": null, "next_path": null}','2027-03-02 13:15:00.000000',0,'2027-03-01 13:15:00.000000',NULL);
INSERT INTO "tickets" VALUES('elt5nlwwbbhgellz','sign-in','ann@example.org','{"language": "en", "time_zone": null, "name": null, "next_path": null}','2027-03-02 13:15:00.000000',0,'2027-03-01 13:15:00.000000',NULL);
INSERT INTO "tickets" VALUES('isxvfhxtv67qcwkl','sign-in','ann@example.org','{"language": "en", "time_zone": null, "name": null, "next_path": null}','2027-03-02 13:15:00.000000',0,'2027-03-01 13:15:00.000000',NULL);
INSERT INTO "tickets" VALUES('yzedc6qn644nlbtu','sign-in','ann@example.org','{"language": "en", "time_zone": null, "name": null, "next_path": null}','2027-03-02 13:15:00.000000',0,'2027-03-01 13:15:00.000000',NULL);
CREATE TABLE uploads (
	id TEXT NOT NULL, 
	record TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_uploads PRIMARY KEY (id)
);
CREATE INDEX ix_kept_mail_at ON kept_mail (at);
CREATE INDEX ix_outages_end ON outages ("end");
CREATE INDEX ix_players_digest_at ON players (digest_at) WHERE digest_at IS NOT NULL;
CREATE INDEX ix_tallies_expires_at ON tallies (expires_at);
CREATE INDEX ix_tickets_expires_at ON tickets (expires_at);
CREATE INDEX ix_uploads_expires_at ON uploads (expires_at);
CREATE INDEX ix_absences_player_id ON absences (player_id);
CREATE INDEX ix_games_due_at ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_games_host_id ON games (host_id);
CREATE INDEX ix_games_think_at ON games (think_at) WHERE think_at IS NOT NULL;
CREATE INDEX ix_games_waiting_on ON games (waiting_on) WHERE waiting_on IS NOT NULL;
CREATE INDEX ix_chat_lines_game ON chat_lines (game_id, id);
CREATE INDEX ix_outbox_finished_at ON outbox (finished_at);
CREATE INDEX ix_outbox_game_id ON outbox (game_id);
CREATE INDEX ix_outbox_player ON outbox (player_id, created_at);
CREATE INDEX ix_outbox_queue ON outbox (priority, due_at);
CREATE INDEX ix_reviews_due_at ON reviews (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_seats_game_id ON seats (game_id);
CREATE INDEX ix_seats_player_id ON seats (player_id);
CREATE INDEX ix_games_match_id ON games (match_id);
CREATE INDEX ix_games_webhook_id ON games (webhook_id) WHERE webhook_id IS NOT NULL;
CREATE INDEX ix_endpoints_player_id ON endpoints (player_id);
CREATE INDEX ix_clubs_organiser_id ON clubs (organiser_id);
CREATE INDEX ix_members_player_id ON members (player_id);
CREATE INDEX ix_scores_round_id ON scores (round_id);
CREATE INDEX ix_scores_member_id ON scores (member_id);
CREATE INDEX ix_clubs_due_at ON clubs (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_rounds_due_at ON rounds (due_at) WHERE due_at IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('chat_lines',1);
COMMIT;
