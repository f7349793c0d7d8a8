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
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE chat_lines (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	game_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT fk_chat_lines_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "chat_lines" VALUES(1,'us66epcfrw2xog2l',0,'好牌!','2027-03-01 13:00:00.000000');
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
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',0,'deal',1,'service','{"deck": "8D 9S 7D 5C 6C JH 5S 10H 10D KC 9C 6H 2S QC JS QD 2D JC 2C 3H 3D 8C 7H KS 5D KD 6D 5H 10C 4D 8S 6S AC QS 10S JD KH QH 9D 3C 4S 7S 2H 9H AH 4H 3S AD 7C 8H AS 4C", "salt": "6b95c2b2350ec7bf59c6f0b30c7c423c"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',1,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('it3ibbfehh2etzy6',0,'deal',1,'service','{"deck": "9D 3S 9H AH 10H 8C 7C 3D 4C QC JH 10D 5D 6C JD KH 7S 2H 5C QD 6D 8D 4D AD QH 2C 9C 8S 6H 7H 7D 6S 5S KC 3H AC AS 10S JC KD 4H 8H 4S 2S 5H JS 2D KS 9S 3C QS 10C", "salt": "ec806e18081ec40cbed1eef5b57e196f"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('it3ibbfehh2etzy6',1,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',2,'move',0,'player','10D','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',3,'move',0,'auto','10Cx10D','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',4,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',5,'move',1,'player','3H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',6,'move',1,'auto','4Dx6D','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',7,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',8,'move',0,'player','8D','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',9,'move',0,'auto','8S','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',10,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',11,'move',1,'player','KCxKD','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',12,'move',1,'auto','6S','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',13,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',14,'move',0,'player','9C','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',15,'move',0,'auto','ACx9C','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',16,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',17,'move',1,'player','9S','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',18,'move',1,'auto','QS','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',19,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',20,'move',0,'player','2Sx8S','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',21,'move',0,'auto','10S','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',22,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',23,'move',1,'player','5Cx5H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',24,'move',1,'auto','JD','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',25,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',26,'move',0,'player','7Dx3H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',27,'move',0,'auto','KH','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',28,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',29,'move',1,'player','10Hx10S','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',30,'move',1,'auto','QHxQS','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',31,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',32,'move',0,'player','7H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',33,'move',0,'auto','9D','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',34,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',35,'move',1,'player','JCxJD','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',36,'move',1,'auto','3Cx7H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',37,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',38,'move',0,'player','JS','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',39,'move',0,'auto','4Sx6S','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',40,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',41,'move',1,'player','JHxJS','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',42,'move',1,'auto','7S','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',43,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',44,'move',0,'player','2Cx8D','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',45,'move',0,'auto','2H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',46,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',47,'move',1,'player','6H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',48,'move',1,'auto','9H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',49,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',50,'move',0,'player','3Dx7S','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',51,'move',0,'auto','AHx9D','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',52,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',53,'move',1,'player','KSxKH','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',54,'move',1,'auto','4Hx6H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',55,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',56,'move',0,'player','6C','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',57,'move',0,'auto','3S','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',58,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',59,'move',1,'player','QC','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',60,'move',1,'auto','ADx9H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',61,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',62,'move',0,'player','5Sx5D','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',63,'move',0,'auto','7Cx3S','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',64,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',65,'move',1,'player','8Cx2H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',66,'move',1,'auto','8H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',67,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',68,'move',0,'player','2Dx8H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',69,'move',0,'auto','ASx9S','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',70,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',71,'move',1,'player','QDxQC','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('uk54f3wpb3ttklr4',72,'move',1,'auto','4Cx6C','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('it3ibbfehh2etzy6',2,'end',1,'player','{"reason": "resigned"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('bfenc7ule3oawfej',0,'deal',2,'service','{"deck": "8S 8C 10C 4C 8D 3C AS 4D KH 10H JH 9H 6S 7D 5D KC JC 7S 10D 3S QC 8H 10S 5S AD 2D 7H AC JS KD AH 6H QH 2S 9D 9S 2C KS QS 9C 3H 3D 4H 5C 6C 6D JD 5H QD 4S 2H 7C", "salt": "2c38d30d3bd12d8b8a6a9839f5f1dc7b"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('bfenc7ule3oawfej',1,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('bfenc7ule3oawfej',2,'left',2,'player','','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('us66epcfrw2xog2l',0,'deal',2,'service','{"deck": "QC QH 9H 3H 9S KH 5H 4H 8S 3S 2H 10H 5C AH 7S QD AS 5D 2D 10C 8D JC KS 6D 7H 6S JD JH 7C 2C 6H 9D 7D 4D AC 4C 10S JS QS 2S 8H 10D KD 5S 4S AD 3D 9C 6C 8C KC 3C", "salt": "8f384e115a8e57621f1790023318df79"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('us66epcfrw2xog2l',1,'turn',0,'service','{"runs_out": "2027-03-01T13:00:00+00:00", "deadline": "2027-03-01T13:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('us66epcfrw2xog2l',2,'move',0,'player','2D','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('us66epcfrw2xog2l',3,'move',0,'auto','7C','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('us66epcfrw2xog2l',4,'turn',1,'service','{"runs_out": "2027-03-01T13:00:00+00:00", "deadline": "2027-03-01T13:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('us66epcfrw2xog2l',5,'move',1,'player','AS','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('us66epcfrw2xog2l',6,'move',1,'auto','2C','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('us66epcfrw2xog2l',7,'turn',2,'service','{"runs_out": "2027-03-01T13:00:00+00:00", "deadline": "2027-03-01T13:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('us66epcfrw2xog2l',8,'move',2,'player','8Dx2C','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('us66epcfrw2xog2l',9,'move',2,'auto','6H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('us66epcfrw2xog2l',10,'turn',0,'service','{"runs_out": "2027-03-01T13:00:00+00:00", "deadline": "2027-03-01T13:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('us66epcfrw2xog2l',11,'move',0,'player','3Hx7C','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('us66epcfrw2xog2l',12,'move',0,'auto','9DxAS','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('us66epcfrw2xog2l',13,'turn',1,'service','{"runs_out": "2027-03-01T13:00:00+00:00", "deadline": "2027-03-01T13:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('us66epcfrw2xog2l',14,'move',1,'timeout','4Hx6H','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('us66epcfrw2xog2l',15,'move',1,'auto','7D','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('us66epcfrw2xog2l',16,'turn',2,'service','{"runs_out": "2027-03-01T14:00:00+00:00", "deadline": "2027-03-01T14:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('us66epcfrw2xog2l',17,'clock',0,'player','{"reason": "gift", "runs_out": "2027-03-01T15:00:00+00:00", "deadline": "2027-03-01T15:00:00+00:00"}','2027-03-01 13:00:00.000000');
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
	ended_at DATETIME, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_host_id FOREIGN KEY(host_id) REFERENCES players (id), 
	CONSTRAINT uq_games_join_key UNIQUE (join_key), 
	CONSTRAINT uq_games_watch_key UNIQUE (watch_key)
);
INSERT INTO "games" VALUES('uk54f3wpb3ttklr4','Jade Kite','wliqqorgr5xunlzj',0,259200,1,'{}','expire',NULL,NULL,'zquc4r4sggichfim','as3txyowtrj3hkcy','2027-03-01 12:00:00.000000',25,0,'finished',48,NULL,NULL,NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "games" VALUES('it3ibbfehh2etzy6','Jade Kite','wliqqorgr5xunlzj',0,259200,1,'{}','expire',NULL,NULL,'6fv5ay2qqqmwiam5','z3ejwu3d7di47knq','2027-03-01 12:00:00.000000',2,0,'resigned',0,NULL,NULL,NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "games" VALUES('bfenc7ule3oawfej','Jade Kite','wliqqorgr5xunlzj',0,259200,1,'{}','play',NULL,NULL,'vpvzovsbnrcwmd3g','o3ub2weei4cket62','2027-03-01 12:00:00.000000',2,0,'playing',0,'wliqqorgr5xunlzj','2027-03-04 12:00:00.000000','2027-03-03 00:00:00.000000',NULL,NULL);
INSERT INTO "games" VALUES('us66epcfrw2xog2l','Misty Bridge','wliqqorgr5xunlzj',0,3600,2,'{"peek": true, "double_red_five": 10}','play',NULL,NULL,'ieeb67q24l252z2y','75xd72nbq6qa7aj2','2027-03-01 12:00:00.000000',10,0,'playing',10,'l5yjqjohxkdo26ym','2027-03-01 15:00:00.000000','2027-03-01 14:30:00.000000',NULL,NULL);
INSERT INTO "games" VALUES('kd32xf4tgyw6lxnt','Merry Peach','wliqqorgr5xunlzj',0,259200,1,'{}',NULL,NULL,NULL,'mzoxvgmrh3zzogfi','xt5ctm76giyrchww','2027-03-01 13:00:00.000000',1,0,'waiting',0,NULL,NULL,'2027-03-15 13:00:00.000000',NULL,NULL);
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
INSERT INTO "marks" VALUES('sweep',NULL,'2027-03-01 13:00:00.000000');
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
	finished_at DATETIME, 
	CONSTRAINT pk_outbox PRIMARY KEY (id), 
	CONSTRAINT uq_outbox_key UNIQUE ("key"), 
	CONSTRAINT fk_outbox_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_outbox_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "outbox" VALUES('6xkdmssqmxfdbvik','turn/wliqqorgr5xunlzj/uk54f3wpb3ttklr4/1/0','turn',0,'wliqqorgr5xunlzj','uk54f3wpb3ttklr4','{"turn": 1, "generation": 0, "answer": null, "queued_at_seq": 0}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('i64p3ttwnuajqyli','dealt/clr6ckwnfmtejbzg/uk54f3wpb3ttklr4/','dealt',0,'clr6ckwnfmtejbzg','uk54f3wpb3ttklr4','{"queued_at_seq": 0}','dropped',1,'the game is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('agzuytl7qrnbpspw','turn/wliqqorgr5xunlzj/it3ibbfehh2etzy6/1/0','turn',0,'wliqqorgr5xunlzj','it3ibbfehh2etzy6','{"turn": 1, "generation": 0, "answer": null, "queued_at_seq": 0}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('uyrwdsmgnqhbawtg','dealt/clr6ckwnfmtejbzg/it3ibbfehh2etzy6/','dealt',0,'clr6ckwnfmtejbzg','it3ibbfehh2etzy6','{"queued_at_seq": 0}','dropped',1,'the game is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('fuumrdzugq6nmfvw','turn/clr6ckwnfmtejbzg/uk54f3wpb3ttklr4/4/0','turn',0,'clr6ckwnfmtejbzg','uk54f3wpb3ttklr4','{"turn": 4, "generation": 0, "answer": null, "queued_at_seq": 2}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('4y4s6njapklphydx','turn/wliqqorgr5xunlzj/uk54f3wpb3ttklr4/7/0','turn',0,'wliqqorgr5xunlzj','uk54f3wpb3ttklr4','{"turn": 7, "generation": 0, "answer": null, "queued_at_seq": 4}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('lb4dihcj5yodbfjk','turn/clr6ckwnfmtejbzg/uk54f3wpb3ttklr4/10/0','turn',0,'clr6ckwnfmtejbzg','uk54f3wpb3ttklr4','{"turn": 10, "generation": 0, "answer": null, "queued_at_seq": 6}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('olx7pyz2trk5coka','turn/wliqqorgr5xunlzj/uk54f3wpb3ttklr4/13/0','turn',0,'wliqqorgr5xunlzj','uk54f3wpb3ttklr4','{"turn": 13, "generation": 0, "answer": null, "queued_at_seq": 8}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('wmc6gdf6aa7oezpv','turn/clr6ckwnfmtejbzg/uk54f3wpb3ttklr4/16/0','turn',0,'clr6ckwnfmtejbzg','uk54f3wpb3ttklr4','{"turn": 16, "generation": 0, "answer": null, "queued_at_seq": 10}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('abodu75wkjih7xpb','turn/wliqqorgr5xunlzj/uk54f3wpb3ttklr4/19/0','turn',0,'wliqqorgr5xunlzj','uk54f3wpb3ttklr4','{"turn": 19, "generation": 0, "answer": null, "queued_at_seq": 12}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('jashdgx4r73w5i5t','turn/clr6ckwnfmtejbzg/uk54f3wpb3ttklr4/22/0','turn',0,'clr6ckwnfmtejbzg','uk54f3wpb3ttklr4','{"turn": 22, "generation": 0, "answer": null, "queued_at_seq": 14}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('54x7lfmsykqbihxm','turn/wliqqorgr5xunlzj/uk54f3wpb3ttklr4/25/0','turn',0,'wliqqorgr5xunlzj','uk54f3wpb3ttklr4','{"turn": 25, "generation": 0, "answer": null, "queued_at_seq": 16}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('vi37nlpx57ezhkgd','turn/clr6ckwnfmtejbzg/uk54f3wpb3ttklr4/28/0','turn',0,'clr6ckwnfmtejbzg','uk54f3wpb3ttklr4','{"turn": 28, "generation": 0, "answer": null, "queued_at_seq": 18}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('eiaojn2obl3ol3uc','turn/wliqqorgr5xunlzj/uk54f3wpb3ttklr4/31/0','turn',0,'wliqqorgr5xunlzj','uk54f3wpb3ttklr4','{"turn": 31, "generation": 0, "answer": null, "queued_at_seq": 20}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('ubcgeo7qafuwucf6','turn/clr6ckwnfmtejbzg/uk54f3wpb3ttklr4/34/0','turn',0,'clr6ckwnfmtejbzg','uk54f3wpb3ttklr4','{"turn": 34, "generation": 0, "answer": null, "queued_at_seq": 22}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('gf76q6t2zrcs5nfr','turn/wliqqorgr5xunlzj/uk54f3wpb3ttklr4/37/0','turn',0,'wliqqorgr5xunlzj','uk54f3wpb3ttklr4','{"turn": 37, "generation": 0, "answer": null, "queued_at_seq": 24}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('pmakwzdvx62tigbm','turn/clr6ckwnfmtejbzg/uk54f3wpb3ttklr4/40/0','turn',0,'clr6ckwnfmtejbzg','uk54f3wpb3ttklr4','{"turn": 40, "generation": 0, "answer": null, "queued_at_seq": 26}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('xghar7hu5wnlsf2l','turn/wliqqorgr5xunlzj/uk54f3wpb3ttklr4/43/0','turn',0,'wliqqorgr5xunlzj','uk54f3wpb3ttklr4','{"turn": 43, "generation": 0, "answer": null, "queued_at_seq": 28}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('4tlq3p445gkpgzxu','turn/clr6ckwnfmtejbzg/uk54f3wpb3ttklr4/46/0','turn',0,'clr6ckwnfmtejbzg','uk54f3wpb3ttklr4','{"turn": 46, "generation": 0, "answer": null, "queued_at_seq": 30}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('a75jq2loc2z2symn','turn/wliqqorgr5xunlzj/uk54f3wpb3ttklr4/49/0','turn',0,'wliqqorgr5xunlzj','uk54f3wpb3ttklr4','{"turn": 49, "generation": 0, "answer": null, "queued_at_seq": 32}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('rfolbjn7nblenr6k','turn/clr6ckwnfmtejbzg/uk54f3wpb3ttklr4/52/0','turn',0,'clr6ckwnfmtejbzg','uk54f3wpb3ttklr4','{"turn": 52, "generation": 0, "answer": null, "queued_at_seq": 34}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('uw46eixtk6x3efdh','turn/wliqqorgr5xunlzj/uk54f3wpb3ttklr4/55/0','turn',0,'wliqqorgr5xunlzj','uk54f3wpb3ttklr4','{"turn": 55, "generation": 0, "answer": null, "queued_at_seq": 36}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('ze5wiinaaqwcz3iy','turn/clr6ckwnfmtejbzg/uk54f3wpb3ttklr4/58/0','turn',0,'clr6ckwnfmtejbzg','uk54f3wpb3ttklr4','{"turn": 58, "generation": 0, "answer": null, "queued_at_seq": 38}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('jdigf4x4h4noad6x','turn/wliqqorgr5xunlzj/uk54f3wpb3ttklr4/61/0','turn',0,'wliqqorgr5xunlzj','uk54f3wpb3ttklr4','{"turn": 61, "generation": 0, "answer": null, "queued_at_seq": 40}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('zatva6jwyhgqxzlp','turn/clr6ckwnfmtejbzg/uk54f3wpb3ttklr4/64/0','turn',0,'clr6ckwnfmtejbzg','uk54f3wpb3ttklr4','{"turn": 64, "generation": 0, "answer": null, "queued_at_seq": 42}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('m3txrxrdkico7kal','turn/wliqqorgr5xunlzj/uk54f3wpb3ttklr4/67/0','turn',0,'wliqqorgr5xunlzj','uk54f3wpb3ttklr4','{"turn": 67, "generation": 0, "answer": null, "queued_at_seq": 44}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('hgycjuxl6k65zosn','turn/clr6ckwnfmtejbzg/uk54f3wpb3ttklr4/70/0','turn',0,'clr6ckwnfmtejbzg','uk54f3wpb3ttklr4','{"turn": 70, "generation": 0, "answer": null, "queued_at_seq": 46}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('hf7vdaltjaoru4os','result/wliqqorgr5xunlzj/uk54f3wpb3ttklr4/','result',0,'wliqqorgr5xunlzj','uk54f3wpb3ttklr4','{"queued_at_seq": 48}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('yzkn6qqy3ggts5u6','result/clr6ckwnfmtejbzg/uk54f3wpb3ttklr4/','result',0,'clr6ckwnfmtejbzg','uk54f3wpb3ttklr4','{"queued_at_seq": 48}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('i3fx2srt4cltfq4u','result/wliqqorgr5xunlzj/it3ibbfehh2etzy6/','result',0,'wliqqorgr5xunlzj','it3ibbfehh2etzy6','{"queued_at_seq": 0}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('qbpuijkjcr4fre3h','result/clr6ckwnfmtejbzg/it3ibbfehh2etzy6/','result',0,'clr6ckwnfmtejbzg','it3ibbfehh2etzy6','{"queued_at_seq": 0}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('fchn5x6ys67yxlym','turn/wliqqorgr5xunlzj/bfenc7ule3oawfej/1/0','turn',0,'wliqqorgr5xunlzj','bfenc7ule3oawfej','{"turn": 1, "generation": 0, "answer": null, "queued_at_seq": 0}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('bcpz4pn3n6x6m6nb','dealt/clr6ckwnfmtejbzg/bfenc7ule3oawfej/','dealt',0,'clr6ckwnfmtejbzg','bfenc7ule3oawfej','{"queued_at_seq": 0}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('imkypclahmp47lrd','dealt/l5yjqjohxkdo26ym/bfenc7ule3oawfej/','dealt',0,'l5yjqjohxkdo26ym','bfenc7ule3oawfej','{"queued_at_seq": 0}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('z2wqhdenrdv34a4j','sign-in/wliqqorgr5xunlzj/None/esvlkhi6bwepsclp','sign-in',0,'wliqqorgr5xunlzj',NULL,'{"ticket": "gyi3ah4mdrprh3qw"}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('rbghvwmbfgkyo6if','invitation/clr6ckwnfmtejbzg/us66epcfrw2xog2l/4qru2njjoy4xlaon','invitation',0,'clr6ckwnfmtejbzg','us66epcfrw2xog2l','{"queued_at_seq": 0}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('toxt5ssnemvqbrth','invitation/l5yjqjohxkdo26ym/us66epcfrw2xog2l/f4figcnznvfbsvnu','invitation',0,'l5yjqjohxkdo26ym','us66epcfrw2xog2l','{"queued_at_seq": 0}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('fya7lwaeu67cwwza','turn/wliqqorgr5xunlzj/us66epcfrw2xog2l/1/0','turn',0,'wliqqorgr5xunlzj','us66epcfrw2xog2l','{"turn": 1, "generation": 0, "answer": null, "queued_at_seq": 0}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('kqkvem2ubetjrdvo','dealt/clr6ckwnfmtejbzg/us66epcfrw2xog2l/','dealt',0,'clr6ckwnfmtejbzg','us66epcfrw2xog2l','{"queued_at_seq": 0}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('xn45ykdzw724mlkn','dealt/l5yjqjohxkdo26ym/us66epcfrw2xog2l/','dealt',0,'l5yjqjohxkdo26ym','us66epcfrw2xog2l','{"queued_at_seq": 0}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('c75nxiv33qcluf4y','turn/clr6ckwnfmtejbzg/us66epcfrw2xog2l/4/0','turn',0,'clr6ckwnfmtejbzg','us66epcfrw2xog2l','{"turn": 4, "generation": 0, "answer": null, "queued_at_seq": 2}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('yddx6arsibk3i2yy','turn/l5yjqjohxkdo26ym/us66epcfrw2xog2l/7/0','turn',0,'l5yjqjohxkdo26ym','us66epcfrw2xog2l','{"turn": 7, "generation": 0, "answer": null, "queued_at_seq": 4}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('z5so4wxq4mbwwt3k','turn/wliqqorgr5xunlzj/us66epcfrw2xog2l/10/0','turn',0,'wliqqorgr5xunlzj','us66epcfrw2xog2l','{"turn": 10, "generation": 0, "answer": null, "queued_at_seq": 6}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('dc5722ygnj4lfmnp','turn/clr6ckwnfmtejbzg/us66epcfrw2xog2l/13/0','turn',0,'clr6ckwnfmtejbzg','us66epcfrw2xog2l','{"turn": 13, "generation": 0, "answer": null, "queued_at_seq": 8}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('da3yc42xstavik6v','timeout/clr6ckwnfmtejbzg/us66epcfrw2xog2l/8','timeout',0,'clr6ckwnfmtejbzg','us66epcfrw2xog2l','{"seq": 8, "queued_at_seq": 8}','sent',1,NULL,'2027-03-01 13:00:00.000000','2027-03-01 13:00:00.000000',NULL,'2027-03-01 13:00:00.000000','2027-03-01 13:00:00.000000');
INSERT INTO "outbox" VALUES('cnvbpurpvkgaqbkp','turn/l5yjqjohxkdo26ym/us66epcfrw2xog2l/16/0','turn',0,'l5yjqjohxkdo26ym','us66epcfrw2xog2l','{"turn": 16, "generation": 0, "answer": null, "queued_at_seq": 10}','sent',1,NULL,'2027-03-01 13:00:00.000000','2027-03-01 13:00:00.000000',NULL,'2027-03-01 13:00:00.000000','2027-03-01 13:00:00.000000');
INSERT INTO "outbox" VALUES('rvwh767e35ksurq5','more-time/l5yjqjohxkdo26ym/us66epcfrw2xog2l/16/2027-03-01','more-time',0,'l5yjqjohxkdo26ym','us66epcfrw2xog2l','{"turn": 16, "by": 0, "queued_at_seq": 10}','sent',1,NULL,'2027-03-01 13:00:00.000000','2027-03-01 13:00:00.000000',NULL,'2027-03-01 13:00:00.000000','2027-03-01 13:00:00.000000');
INSERT INTO "outbox" VALUES('txpeevm2t6fjblsj','sign-in/wliqqorgr5xunlzj/None/wz5j6m4zq3vna3hr','sign-in',0,'wliqqorgr5xunlzj',NULL,'{"ticket": "6j5rsvexdwz3ecce"}','sent',1,NULL,'2027-03-01 13:00:00.000000','2027-03-01 13:00:00.000000',NULL,'2027-03-01 13:00:00.000000','2027-03-01 13:00:00.000000');
INSERT INTO "outbox" VALUES('ivp4y7q3pqn6v7f7','invitation/nfuherpw2zqwkqcy/kd32xf4tgyw6lxnt/izwnurpqpvie52ks','invitation',0,'nfuherpw2zqwkqcy','kd32xf4tgyw6lxnt','{"queued_at_seq": 0}','sent',1,NULL,'2027-03-01 13:00:00.000000','2027-03-01 13:00:00.000000',NULL,'2027-03-01 13:00:00.000000','2027-03-01 13:00:00.000000');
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
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_players PRIMARY KEY (id), 
	CONSTRAINT uq_players_address UNIQUE (address), 
	CONSTRAINT uq_players_mail_key UNIQUE (mail_key), 
	CONSTRAINT uq_players_session_key UNIQUE (session_key)
);
INSERT INTO "players" VALUES('wliqqorgr5xunlzj','ann@example.org',1,'Ann','en',NULL,NULL,NULL,NULL,0,0,NULL,0,0,NULL,0,'fdtcd7zyt55tnoqw','zsj66jw42rfavdnk','2027-03-01 12:00:00.000000');
INSERT INTO "players" VALUES('clr6ckwnfmtejbzg','bo@example.org',1,'Bo','en',NULL,NULL,NULL,NULL,0,0,NULL,0,0,NULL,0,'lqn2ioosbb5jfdwp','rdmd4wymd3pzgtom','2027-03-01 12:00:00.000000');
INSERT INTO "players" VALUES('l5yjqjohxkdo26ym','cy@example.org',1,'Cy','en',NULL,NULL,NULL,NULL,0,0,NULL,0,0,NULL,0,'wy3ojwoucuw55r4l','figz5qiaj6pog5dt','2027-03-01 12:00:00.000000');
INSERT INTO "players" VALUES('nfuherpw2zqwkqcy','di@example.org',0,NULL,'en',NULL,NULL,NULL,NULL,0,0,NULL,0,0,NULL,0,'ej4iagbrmm7pguun','cnywij2snjrwt2qz','2027-03-01 13:00:00.000000');
CREATE TABLE reviews (
	game_id TEXT NOT NULL, 
	due_at DATETIME, 
	result JSON, 
	CONSTRAINT pk_reviews PRIMARY KEY (game_id), 
	CONSTRAINT fk_reviews_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('uk54f3wpb3ttklr4',NULL,'{"format": "chinese-ten-review/1", "decisions": [{"deal": 0, "index": 0, "seat": 0, "played": "10D", "options": [["3D", 95.88], ["JS", 95.44], ["2S", 95.08], ["2C", 95.08], ["2D", 94.56], ["5Sx5D", 94.48], ["5Sx5H", 94.48], ["8D", 94.44], ["6C", 93.84], ["7H", 93.6], ["7D", 93.6], ["10D", 90.72], ["9C", 88.68]], "loss": 5.16, "noise": 6.84}, {"deal": 0, "index": 2, "seat": 1, "played": "3H", "options": [["KSxKD", 107.52], ["KCxKD", 107.52], ["5Cx5D", 103.28], ["5Cx5H", 103.28], ["8C", 102.76], ["10H", 102.2], ["6H", 102.12], ["QC", 101.96], ["JC", 101.6], ["3H", 100.64], ["QD", 100.0], ["JH", 96.48], ["9S", 95.44]], "loss": 6.88, "noise": 5.41}, {"deal": 0, "index": 4, "seat": 0, "played": "8D", "options": [["3D", 79.68], ["7Hx3H", 79.0], ["7Dx3H", 79.0], ["5Sx5D", 78.76], ["5Sx5H", 78.76], ["2S", 78.24], ["2C", 78.24], ["6C", 78.12], ["2D", 76.64], ["8D", 76.44], ["9C", 76.32], ["JS", 75.24]], "loss": 3.24, "noise": 3.69}, {"deal": 0, "index": 6, "seat": 1, "played": "KCxKD", "options": [["KCxKD", 119.64], ["KSxKD", 119.64], ["8C", 118.44], ["QC", 117.48], ["5Cx5D", 117.24], ["5Cx5H", 117.24], ["9S", 116.8], ["JC", 116.08], ["QD", 114.68], ["6H", 113.16], ["10H", 113.04], ["JH", 111.08]], "loss": 0.0, "noise": 0.0}, {"deal": 0, "index": 8, "seat": 0, "played": "9C", "options": [["2Dx8D", 94.32], ["2Sx8D", 93.92], ["2Cx8D", 93.92], ["7Hx3H", 92.08], ["7Dx3H", 92.08], ["5Sx5D", 90.48], ["5Sx5H", 90.48], ["2Dx8S", 90.2], ["2Sx8S", 89.72], ["2Cx8S", 89.72], ["3D", 89.12], ["6C", 89.08], ["JS", 83.84], ["9C", 79.08]], "loss": 15.24, "noise": 7.75}, {"deal": 0, "index": 10, "seat": 1, "played": "9S", "options": [["QC", 121.6], ["5Cx5D", 121.32], ["5Cx5H", 121.32], ["8C", 121.32], ["6H", 120.6], ["QD", 120.28], ["KS", 119.36], ["JC", 117.48], ["10H", 115.68], ["9S", 113.92], ["JH", 113.64]], "loss": 7.68, "noise": 11.54}, {"deal": 0, "index": 12, "seat": 0, "played": "2Sx8S", "options": [["2Dx8D", 84.4], ["7Hx3H", 84.24], ["7Dx3H", 84.24], ["2Sx8D", 84.2], ["2Cx8D", 84.2], ["6C", 82.96], ["5Sx5D", 82.76], ["5Sx5H", 82.76], ["2Dx8S", 82.48], ["2Sx8S", 82.2], ["2Cx8S", 82.2], ["3D", 81.76], ["JS", 80.64]], "loss": 2.2, "noise": 2.76}, {"deal": 0, "index": 14, "seat": 1, "played": "5Cx5H", "options": [["QDxQS", 122.2], ["QCxQS", 121.4], ["8C", 121.24], ["5Cx5H", 121.08], ["5Cx5D", 121.08], ["10Hx10S", 121.08], ["JC", 119.92], ["6H", 117.8], ["KS", 116.28], ["JH", 113.96]], "loss": 1.12, "noise": 1.87}, {"deal": 0, "index": 16, "seat": 0, "played": "7Dx3H", "options": [["JSxJD", 85.88], ["7Dx3H", 82.92], ["7Hx3H", 82.92], ["2Dx8D", 82.6], ["2Cx8D", 81.32], ["3D", 80.52], ["5Sx5D", 80.08], ["6C", 79.92]], "loss": 2.96, "noise": 5.07}, {"deal": 0, "index": 18, "seat": 1, "played": "10Hx10S", "options": [["JHxJD", 121.88], ["QDxQS", 121.64], ["QCxQS", 121.64], ["JCxJD", 120.52], ["10Hx10S", 119.88], ["KSxKH", 119.88], ["8C", 119.56], ["6H", 115.72]], "loss": 2.0, "noise": 2.45}, {"deal": 0, "index": 20, "seat": 0, "played": "7H", "options": [["2Dx8D", 84.08], ["5Sx5D", 83.84], ["JSxJD", 83.84], ["3D", 83.64], ["2Cx8D", 83.16], ["6C", 82.88], ["7H", 80.64]], "loss": 3.44, "noise": 3.18}, {"deal": 0, "index": 22, "seat": 1, "played": "JCxJD", "options": [["JHxJD", 132.64], ["JCxJD", 132.4], ["8C", 130.72], ["KSxKH", 129.68], ["QD", 128.92], ["QC", 128.92], ["6H", 124.48]], "loss": 0.24, "noise": 1.67}, {"deal": 0, "index": 24, "seat": 0, "played": "JS", "options": [["2Dx8D", 78.84], ["5Sx5D", 78.28], ["2Cx8D", 77.8], ["6C", 77.72], ["3D", 77.28], ["JS", 74.72]], "loss": 4.12, "noise": 4.9}, {"deal": 0, "index": 26, "seat": 1, "played": "JHxJS", "options": [["QD", 140.6], ["QC", 140.6], ["JHxJS", 139.88], ["KSxKH", 139.88], ["8C", 139.72], ["6H", 133.36]], "loss": 0.72, "noise": 1.89}, {"deal": 0, "index": 28, "seat": 0, "played": "2Cx8D", "options": [["2Cx8D", 69.92], ["2Dx8D", 69.2], ["3Dx7S", 68.32], ["5Sx5D", 67.72], ["6C", 67.2]], "loss": 0.0, "noise": 0.0}, {"deal": 0, "index": 30, "seat": 1, "played": "6H", "options": [["QD", 138.36], ["QC", 138.36], ["8Cx2H", 137.44], ["KSxKH", 137.08], ["6H", 132.36]], "loss": 6.0, "noise": 2.9}, {"deal": 0, "index": 32, "seat": 0, "played": "3Dx7S", "options": [["3Dx7S", 70.24], ["5Sx5D", 69.2], ["6C", 69.04], ["2D", 68.68]], "loss": 0.0, "noise": 0.0}, {"deal": 0, "index": 33, "seat": 0, "played": "AHx9D", "options": [["AHx9D", 88.0], ["AHx9H", 88.0], ["AHx9S", 82.0]], "loss": 0.0, "noise": 0.0}, {"deal": 0, "index": 34, "seat": 1, "played": "KSxKH", "options": [["8Cx2H", 114.92], ["QD", 114.92], ["QC", 114.92], ["KSxKH", 114.52]], "loss": 0.4, "noise": 1.2}, {"deal": 0, "index": 36, "seat": 0, "played": "6C", "options": [["6C", 89.04], ["5Sx5D", 89.04], ["2D", 87.52]], "loss": 0.0, "noise": 0.0}, {"deal": 0, "index": 38, "seat": 1, "played": "QC", "options": [["QC", 124.4], ["8Cx2H", 124.4], ["QD", 124.4]], "loss": 0.0, "noise": 0.0}, {"deal": 0, "index": 39, "seat": 1, "played": "ADx9H", "options": [["ADx9H", 137.0], ["ADx9S", 131.0]], "loss": 0.0, "noise": 0.0}, {"deal": 0, "index": 40, "seat": 0, "played": "5Sx5D", "options": [["5Sx5D", 76.32], ["2D", 74.72]], "loss": 0.0, "noise": 0.0}, {"deal": 0, "index": 42, "seat": 1, "played": "8Cx2H", "options": [["8Cx2H", 139.2], ["QDxQC", 138.8]], "loss": 0.0, "noise": 0.0}], "luck": [-17.68, 17.68], "play": [-11.32, 11.32]}');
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
	outcome TEXT, 
	CONSTRAINT pk_seats PRIMARY KEY (id), 
	CONSTRAINT fk_seats_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT uq_seats_invitation_key UNIQUE (invitation_key), 
	CONSTRAINT uq_seats_link_key UNIQUE (link_key)
);
INSERT INTO "seats" VALUES('dcclwus7fl65z7oa','uk54f3wpb3ttklr4',0,'wliqqorgr5xunlzj',NULL,'Ann','accepted',NULL,'rddzihnomdwuxkbw','bpdn2oxcifwkeprz',NULL,'<hf7vdaltjaoru4os.fdtcd7zyt55tnoqwcqnc3tmtkkicyx3vr3df.bpdn2oxcifwkeprz483t7ba4wchfsh55vyodkn@example.org>',0,76,'lost');
INSERT INTO "seats" VALUES('mzvgqxnhmgg4fwam','uk54f3wpb3ttklr4',1,'clr6ckwnfmtejbzg',NULL,'Bo','accepted',NULL,'3urck5vvst2nxupv','h3dpgklohl756rrh',NULL,'<yzkn6qqy3ggts5u6.lqn2ioosbb5jfdwp3wsrog34k7bvc5diccjq.h3dpgklohl756rrh48dyqh7xdimwjindhgnoyn@example.org>',0,134,'won');
INSERT INTO "seats" VALUES('3repkqpcmmazwr6h','it3ibbfehh2etzy6',0,'wliqqorgr5xunlzj',NULL,'Ann','accepted',NULL,'6aeqjp5cuybyjps6','ywgvnhqhdwjha76s',NULL,'<i3fx2srt4cltfq4u.fdtcd7zyt55tnoqwcqnc3tmtkkicyx3vr3df.ywgvnhqhdwjha76s0sbwnruc5uwx5kiiytnsq@example.org>',0,0,'won');
INSERT INTO "seats" VALUES('mv7cxu2ki3aqb6dt','it3ibbfehh2etzy6',1,'clr6ckwnfmtejbzg',NULL,'Bo','accepted',NULL,'tdhtue7twzbj3el2','2nvsby77ujmwafvh',NULL,'<qbpuijkjcr4fre3h.lqn2ioosbb5jfdwp3wsrog34k7bvc5diccjq.2nvsby77ujmwafvh0xo4rvcuirewtzrffgb3b@example.org>',0,0,'lost');
INSERT INTO "seats" VALUES('7ci6p5ihjex7di2d','bfenc7ule3oawfej',0,'wliqqorgr5xunlzj',NULL,'Ann','accepted',NULL,'zmh6ctunnzrs7wb5','nwbrhlntppl3xibb',NULL,'<fchn5x6ys67yxlym.fdtcd7zyt55tnoqwcqnc3tmtkkicyx3vr3df.nwbrhlntppl3xibb0gbskwmve3lmrk7kfnb24@example.org>',0,NULL,NULL);
INSERT INTO "seats" VALUES('d3etm7nmq2bzobos','bfenc7ule3oawfej',1,'clr6ckwnfmtejbzg',NULL,'Bo','accepted',NULL,'pvlchtbyrxxpcgen','t6ams7gkniouilev',NULL,'<bcpz4pn3n6x6m6nb.lqn2ioosbb5jfdwp3wsrog34k7bvc5diccjq.t6ams7gkniouilev0s4zfbqj546kshkybn4gs@example.org>',0,NULL,NULL);
INSERT INTO "seats" VALUES('hy4wijcdq36svqma','bfenc7ule3oawfej',2,'l5yjqjohxkdo26ym',NULL,'Cy','accepted',NULL,'q7ro4644a4pbu35r','2bp3ph33h53y6oz6',NULL,'<imkypclahmp47lrd.wy3ojwoucuw55r4lppk5yua7g42rnksgsdpb.2bp3ph33h53y6oz60u6gh6yeami7oj5tnrjis@example.org>',0,NULL,'lost');
INSERT INTO "seats" VALUES('b4o6tcf7ihccvzkb','us66epcfrw2xog2l',0,'wliqqorgr5xunlzj',NULL,'Ann','accepted',NULL,'nixc7ovdk7nj4qkp','ibsslfscnkk7mci2',NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('pwtb7hhjpbcs2vgb','us66epcfrw2xog2l',1,'clr6ckwnfmtejbzg',NULL,'Bo','accepted','2027-03-01 12:00:00.000000','5rpte2vrdaabbw4c','zuinlpuekzvvmoqk',NULL,'<kqkvem2ubetjrdvo.lqn2ioosbb5jfdwp3wsrog34k7bvc5diccjq.zuinlpuekzvvmoqk0z2mej52fv5zwjxmkiqxc@example.org>',0,NULL,NULL);
INSERT INTO "seats" VALUES('3zewbjdjz2gp5qox','us66epcfrw2xog2l',2,'l5yjqjohxkdo26ym',NULL,'Cy','accepted','2027-03-01 12:00:00.000000','zz3h4ijpa4t5vhbm','j4rr3epwwpfbyn4a',NULL,'<xn45ykdzw724mlkn.wy3ojwoucuw55r4lppk5yua7g42rnksgsdpb.j4rr3epwwpfbyn4a0oqdzz32wxjd24ds2nd47@example.org>',0,NULL,NULL);
INSERT INTO "seats" VALUES('exdyymfsxm7y4koh','kd32xf4tgyw6lxnt',0,'wliqqorgr5xunlzj',NULL,'Ann','accepted',NULL,'aaxzylktvggksupk','4rla3yzrl5ym45xs',NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('ji5wdnyarmoxyyln','kd32xf4tgyw6lxnt',1,'nfuherpw2zqwkqcy',NULL,'Player 2','invited','2027-03-01 13:00:00.000000','qzessmqqbaunrsil','zk5mjkgrvd7pngyk',NULL,NULL,0,NULL,NULL);
CREATE TABLE tallies (
	"key" TEXT NOT NULL, 
	count INTEGER NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_tallies PRIMARY KEY ("key")
);
INSERT INTO "tallies" VALUES('3de8f98564c75cb02c8b7b2e4f8b722f',1,'2027-03-01 13:00:00.000000');
INSERT INTO "tallies" VALUES('add117b0ed82ea94abdaf2bc4c37ae7a',1,'2027-03-01 14:00:00.000000');
INSERT INTO "tallies" VALUES('4d25057f9769f23f96ecc93e8a93bcff',1,'2027-03-01 14:00:00.000000');
INSERT INTO "tallies" VALUES('05e1aef134409e938f9f6e5da166b9cd',2,'2027-03-02 12:00:00.000000');
INSERT INTO "tallies" VALUES('1a2d44662f007a08dcebb03f637c3593',2,'2027-03-02 12:00:00.000000');
INSERT INTO "tallies" VALUES('2ef55db20e80da6c289ba604f3de4854',1,'2027-03-02 12:00:00.000000');
INSERT INTO "tallies" VALUES('79d4279785a318c5b7927e6d6d7f8f77',2,'2027-03-02 12:00:00.000000');
INSERT INTO "tallies" VALUES('1e00b69c84bcb49e525499ecdcc946e0',3,'2027-03-02 12:00:00.000000');
INSERT INTO "tallies" VALUES('90531abb778e1a5c7b91fbcac4558434',3,'2027-03-02 12:00:00.000000');
INSERT INTO "tallies" VALUES('c1b86fcbb1cc506bdf5094cd49d48589',3,'2027-03-02 12:00:00.000000');
INSERT INTO "tallies" VALUES('904b9e73d3c71c80948e62373da49c85',1,'2027-03-02 12:00:00.000000');
INSERT INTO "tallies" VALUES('a05096d9d745952bb8f7a0fe43f45c75',1,'2027-03-02 12:00:00.000000');
INSERT INTO "tallies" VALUES('183f1d214efae9a95dfe3198b1d99092',1,'2027-03-02 12:00:00.000000');
INSERT INTO "tallies" VALUES('2d147d4b8fdc035d47e3b61a2448c1ab',1,'2027-03-02 12:00:00.000000');
INSERT INTO "tallies" VALUES('271bda21fc4f41225856266801d424d6',1,'2027-03-01 14:00:00.000000');
INSERT INTO "tallies" VALUES('5927d58487854ff33149640893590bc2',1,'2027-03-02 13:00:00.000000');
INSERT INTO "tallies" VALUES('77c10eff3bdfae820de557d1e562f8e5',1,'2027-03-02 13:00:00.000000');
INSERT INTO "tallies" VALUES('ca2dd5ca4f1cc8b8b7872e34ee4b0d56',1,'2027-03-02 13:00:00.000000');
CREATE TABLE tickets (
	id TEXT NOT NULL, 
	purpose TEXT NOT NULL, 
	address TEXT NOT NULL, 
	details JSON NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_tickets PRIMARY KEY (id)
);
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('chat_lines',1);
COMMIT;
