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
INSERT INTO "chat_lines" VALUES(1,'w3wac2b5c7g6xtm2',0,'好牌!','2027-03-01 13:00:00.000000');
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
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',0,'deal',1,'service','{"deck": "10D 5D 4D 6S QD 9H 2D JS 3H 10S KS 3S 3C AD 4H 8H AH 4S 10H 5C 8S KC 6H AS 3D KD 5S 5H QC KH 7S 6C JH JD 2S 2H 8C 4C 2C 6D 9D 7C 9S 8D QS 9C 7H 7D 10C JC QH AC", "salt": "69f8e4f350bd130f7fa69f4f3bc614f9"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',1,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('gvm6adpgnw4s6stn',0,'deal',1,'service','{"deck": "JC QD 2C 9S KS 10H 8H 3S 8C 7H 4S 6D 5D KD 9C 6C AH QC QH AD 7D 2S JS 2D 5S 6H JD 7S 10C 8D 8S 2H 4H KC AS 10S 3D 9H 7C 4D 3C QS 5C 10D JH 3H 4C 5H KH 9D AC 6S", "salt": "f4c3663ea8337c10a415daec07204b11"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('gvm6adpgnw4s6stn',1,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',2,'move',0,'player','4H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',3,'move',0,'auto','QC','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',4,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',5,'move',1,'player','6Sx4H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',6,'move',1,'auto','KHxKD','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',7,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',8,'move',0,'player','8S','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',9,'move',0,'auto','7Sx3D','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',10,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',11,'move',1,'player','5Dx5H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',12,'move',1,'auto','6C','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',13,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',14,'move',0,'player','QDxQC','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',15,'move',0,'auto','JH','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',16,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',17,'move',1,'player','10S','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',18,'move',1,'auto','JDxJH','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',19,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',20,'move',0,'player','4Dx6C','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',21,'move',0,'auto','2Sx8S','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',22,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',23,'move',1,'player','KC','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',24,'move',1,'auto','2H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',25,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',26,'move',0,'player','2D','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',27,'move',0,'auto','8Cx2H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',28,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',29,'move',1,'player','5Cx5S','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',30,'move',1,'auto','4C','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',31,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',32,'move',0,'player','10Hx10S','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',33,'move',0,'auto','2C','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',34,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',35,'move',1,'player','JS','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',36,'move',1,'auto','6Dx4C','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',37,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',38,'move',0,'player','3H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',39,'move',0,'auto','9D','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',40,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',41,'move',1,'player','8Hx2C','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',42,'move',1,'auto','7Cx3H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',43,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',44,'move',0,'player','6H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',45,'move',0,'auto','9S','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',46,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',47,'move',1,'player','ADx9D','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',48,'move',1,'auto','8Dx2D','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',49,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',50,'move',0,'player','3C','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',51,'move',0,'auto','QS','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',52,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',53,'move',1,'player','4Sx6H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',54,'move',1,'auto','9C','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',55,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',56,'move',0,'player','10D','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',57,'move',0,'auto','7Hx3C','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',58,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',59,'move',1,'player','ASx9S','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',60,'move',1,'auto','7D','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',61,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',62,'move',0,'player','AHx9C','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',63,'move',0,'auto','10Cx10D','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',64,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',65,'move',1,'player','9H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',66,'move',1,'auto','JCxJS','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',67,'turn',0,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',68,'move',0,'player','KSxKC','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',69,'move',0,'auto','QHxQS','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',70,'turn',1,'service','{"runs_out": "2027-03-04T12:00:00+00:00", "deadline": "2027-03-04T12:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',71,'move',1,'player','3Sx7D','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('daqcb5jha6erzvw7',72,'move',1,'auto','ACx9H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('gvm6adpgnw4s6stn',2,'end',1,'player','{"reason": "resigned"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('w3wac2b5c7g6xtm2',0,'deal',2,'service','{"deck": "4D QH 2C 9H 4H 3S 4S 7S JH QD 9D 7C AC 8S 8D 2S 5D KH 10H KS KD 9S 8H KC 4C 6H 7H 5C 10C 5H 6C AD JS 2D 10S QC 7D JD 6S 10D 6D 3H AH 2H 3D 9C QS 3C JC 5S AS 8C", "salt": "5ebf77ca93b833b356a9cfecc10777bb"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('w3wac2b5c7g6xtm2',1,'turn',0,'service','{"runs_out": "2027-03-01T13:00:00+00:00", "deadline": "2027-03-01T13:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('w3wac2b5c7g6xtm2',2,'move',0,'player','9S','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('w3wac2b5c7g6xtm2',3,'move',0,'auto','10C','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('w3wac2b5c7g6xtm2',4,'turn',1,'service','{"runs_out": "2027-03-01T13:00:00+00:00", "deadline": "2027-03-01T13:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('w3wac2b5c7g6xtm2',5,'move',1,'player','QH','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('w3wac2b5c7g6xtm2',6,'move',1,'auto','5Hx5C','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('w3wac2b5c7g6xtm2',7,'turn',2,'service','{"runs_out": "2027-03-01T13:00:00+00:00", "deadline": "2027-03-01T13:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('w3wac2b5c7g6xtm2',8,'move',2,'player','KH','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('w3wac2b5c7g6xtm2',9,'move',2,'auto','6Cx4C','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('w3wac2b5c7g6xtm2',10,'turn',0,'service','{"runs_out": "2027-03-01T13:00:00+00:00", "deadline": "2027-03-01T13:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('w3wac2b5c7g6xtm2',11,'move',0,'player','4Dx6H','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('w3wac2b5c7g6xtm2',12,'move',0,'auto','ADx9S','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('w3wac2b5c7g6xtm2',13,'turn',1,'service','{"runs_out": "2027-03-01T13:00:00+00:00", "deadline": "2027-03-01T13:00:00+00:00"}','2027-03-01 12:00:00.000000');
INSERT INTO "events" VALUES('w3wac2b5c7g6xtm2',14,'move',1,'timeout','KSxKH','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('w3wac2b5c7g6xtm2',15,'move',1,'auto','JS','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('w3wac2b5c7g6xtm2',16,'turn',2,'service','{"runs_out": "2027-03-01T14:00:00+00:00", "deadline": "2027-03-01T14:00:00+00:00"}','2027-03-01 13:00:00.000000');
INSERT INTO "events" VALUES('w3wac2b5c7g6xtm2',17,'clock',0,'player','{"reason": "gift", "runs_out": "2027-03-01T15:00:00+00:00", "deadline": "2027-03-01T15:00:00+00:00"}','2027-03-01 13:00:00.000000');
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
INSERT INTO "games" VALUES('daqcb5jha6erzvw7','Jade Kite','qldrke6j4c4gbxdb',0,259200,1,'{}','expire',NULL,NULL,'nacppphmirkpsaww','ywlscxkxom6js4u2','2027-03-01 12:00:00.000000',25,0,'finished',48,NULL,NULL,NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "games" VALUES('gvm6adpgnw4s6stn','Jade Kite','qldrke6j4c4gbxdb',0,259200,1,'{}','expire',NULL,NULL,'nxok2hx7vtvwtfpo','i4u2lvxxzen4yh5p','2027-03-01 12:00:00.000000',2,0,'resigned',0,NULL,NULL,NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "games" VALUES('w3wac2b5c7g6xtm2','Little Kite','qldrke6j4c4gbxdb',0,3600,2,'{"peek": true, "double_red_five": 10}','play',NULL,NULL,'t57sogauojfrsn5s','m6cpt2kvz6x2dhzf','2027-03-01 12:00:00.000000',10,0,'playing',10,'5g37fxz7lhjsrjme','2027-03-01 15:00:00.000000','2027-03-01 14:30:00.000000',NULL,NULL);
INSERT INTO "games" VALUES('xadedasj5ndiol7l','Crimson Lotus','qldrke6j4c4gbxdb',0,259200,1,'{}',NULL,NULL,NULL,'pzud327xfpmqyt6z','sq7777jpj3kye5nu','2027-03-01 13:00:00.000000',1,0,'waiting',0,NULL,NULL,'2027-03-15 13:00:00.000000',NULL,NULL);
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
INSERT INTO "outbox" VALUES('vdfv44skb2vjx4ja','turn/qldrke6j4c4gbxdb/daqcb5jha6erzvw7/1/0','turn',0,'qldrke6j4c4gbxdb','daqcb5jha6erzvw7','{"turn": 1, "generation": 0, "answer": null, "queued_at_seq": 0}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('dqrmndqmchfljpcx','dealt/er4wjpfrxjvcqmls/daqcb5jha6erzvw7/','dealt',0,'er4wjpfrxjvcqmls','daqcb5jha6erzvw7','{"queued_at_seq": 0}','dropped',1,'the game is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('62ea4cq35naux22o','turn/qldrke6j4c4gbxdb/gvm6adpgnw4s6stn/1/0','turn',0,'qldrke6j4c4gbxdb','gvm6adpgnw4s6stn','{"turn": 1, "generation": 0, "answer": null, "queued_at_seq": 0}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('ay6ybuby2tbvemip','dealt/er4wjpfrxjvcqmls/gvm6adpgnw4s6stn/','dealt',0,'er4wjpfrxjvcqmls','gvm6adpgnw4s6stn','{"queued_at_seq": 0}','dropped',1,'the game is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('hutzakdqq7haxvni','turn/er4wjpfrxjvcqmls/daqcb5jha6erzvw7/4/0','turn',0,'er4wjpfrxjvcqmls','daqcb5jha6erzvw7','{"turn": 4, "generation": 0, "answer": null, "queued_at_seq": 2}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('iakjk6v767lstfej','turn/qldrke6j4c4gbxdb/daqcb5jha6erzvw7/7/0','turn',0,'qldrke6j4c4gbxdb','daqcb5jha6erzvw7','{"turn": 7, "generation": 0, "answer": null, "queued_at_seq": 4}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('5pqz4yipjj2wuksk','turn/er4wjpfrxjvcqmls/daqcb5jha6erzvw7/10/0','turn',0,'er4wjpfrxjvcqmls','daqcb5jha6erzvw7','{"turn": 10, "generation": 0, "answer": null, "queued_at_seq": 6}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('okxfsw4e66rzynqx','turn/qldrke6j4c4gbxdb/daqcb5jha6erzvw7/13/0','turn',0,'qldrke6j4c4gbxdb','daqcb5jha6erzvw7','{"turn": 13, "generation": 0, "answer": null, "queued_at_seq": 8}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('ihmbehj5ptgjcyfi','turn/er4wjpfrxjvcqmls/daqcb5jha6erzvw7/16/0','turn',0,'er4wjpfrxjvcqmls','daqcb5jha6erzvw7','{"turn": 16, "generation": 0, "answer": null, "queued_at_seq": 10}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('zykr6fskwgiptpzn','turn/qldrke6j4c4gbxdb/daqcb5jha6erzvw7/19/0','turn',0,'qldrke6j4c4gbxdb','daqcb5jha6erzvw7','{"turn": 19, "generation": 0, "answer": null, "queued_at_seq": 12}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('awfguyn47o5sxjy3','turn/er4wjpfrxjvcqmls/daqcb5jha6erzvw7/22/0','turn',0,'er4wjpfrxjvcqmls','daqcb5jha6erzvw7','{"turn": 22, "generation": 0, "answer": null, "queued_at_seq": 14}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('jfs7ycnibs3yjp7k','turn/qldrke6j4c4gbxdb/daqcb5jha6erzvw7/25/0','turn',0,'qldrke6j4c4gbxdb','daqcb5jha6erzvw7','{"turn": 25, "generation": 0, "answer": null, "queued_at_seq": 16}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('oikhgqc24ui3zfyw','turn/er4wjpfrxjvcqmls/daqcb5jha6erzvw7/28/0','turn',0,'er4wjpfrxjvcqmls','daqcb5jha6erzvw7','{"turn": 28, "generation": 0, "answer": null, "queued_at_seq": 18}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('vwazdh3uzq5vx3lg','turn/qldrke6j4c4gbxdb/daqcb5jha6erzvw7/31/0','turn',0,'qldrke6j4c4gbxdb','daqcb5jha6erzvw7','{"turn": 31, "generation": 0, "answer": null, "queued_at_seq": 20}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('i4psxakkagi7xrq5','turn/er4wjpfrxjvcqmls/daqcb5jha6erzvw7/34/0','turn',0,'er4wjpfrxjvcqmls','daqcb5jha6erzvw7','{"turn": 34, "generation": 0, "answer": null, "queued_at_seq": 22}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('tdboyc2ihdpzv575','turn/qldrke6j4c4gbxdb/daqcb5jha6erzvw7/37/0','turn',0,'qldrke6j4c4gbxdb','daqcb5jha6erzvw7','{"turn": 37, "generation": 0, "answer": null, "queued_at_seq": 24}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('tsrwr2yufpqif46x','turn/er4wjpfrxjvcqmls/daqcb5jha6erzvw7/40/0','turn',0,'er4wjpfrxjvcqmls','daqcb5jha6erzvw7','{"turn": 40, "generation": 0, "answer": null, "queued_at_seq": 26}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('3ig2d3efmz7df4fa','turn/qldrke6j4c4gbxdb/daqcb5jha6erzvw7/43/0','turn',0,'qldrke6j4c4gbxdb','daqcb5jha6erzvw7','{"turn": 43, "generation": 0, "answer": null, "queued_at_seq": 28}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('yzl4kq35nqq5xpww','turn/er4wjpfrxjvcqmls/daqcb5jha6erzvw7/46/0','turn',0,'er4wjpfrxjvcqmls','daqcb5jha6erzvw7','{"turn": 46, "generation": 0, "answer": null, "queued_at_seq": 30}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('vpo5csuubbhpi3ln','turn/qldrke6j4c4gbxdb/daqcb5jha6erzvw7/49/0','turn',0,'qldrke6j4c4gbxdb','daqcb5jha6erzvw7','{"turn": 49, "generation": 0, "answer": null, "queued_at_seq": 32}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('ykp4tow4oaqm2znp','turn/er4wjpfrxjvcqmls/daqcb5jha6erzvw7/52/0','turn',0,'er4wjpfrxjvcqmls','daqcb5jha6erzvw7','{"turn": 52, "generation": 0, "answer": null, "queued_at_seq": 34}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('vptdm3sw3aub6jgy','turn/qldrke6j4c4gbxdb/daqcb5jha6erzvw7/55/0','turn',0,'qldrke6j4c4gbxdb','daqcb5jha6erzvw7','{"turn": 55, "generation": 0, "answer": null, "queued_at_seq": 36}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('lojir5wnmjdrtldh','turn/er4wjpfrxjvcqmls/daqcb5jha6erzvw7/58/0','turn',0,'er4wjpfrxjvcqmls','daqcb5jha6erzvw7','{"turn": 58, "generation": 0, "answer": null, "queued_at_seq": 38}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('chysr6tcbjflwz3j','turn/qldrke6j4c4gbxdb/daqcb5jha6erzvw7/61/0','turn',0,'qldrke6j4c4gbxdb','daqcb5jha6erzvw7','{"turn": 61, "generation": 0, "answer": null, "queued_at_seq": 40}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('r5eeyftgtfg2gsss','turn/er4wjpfrxjvcqmls/daqcb5jha6erzvw7/64/0','turn',0,'er4wjpfrxjvcqmls','daqcb5jha6erzvw7','{"turn": 64, "generation": 0, "answer": null, "queued_at_seq": 42}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('3rguvovwizlogxvi','turn/qldrke6j4c4gbxdb/daqcb5jha6erzvw7/67/0','turn',0,'qldrke6j4c4gbxdb','daqcb5jha6erzvw7','{"turn": 67, "generation": 0, "answer": null, "queued_at_seq": 44}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('manxd5aj6xiovmrt','turn/er4wjpfrxjvcqmls/daqcb5jha6erzvw7/70/0','turn',0,'er4wjpfrxjvcqmls','daqcb5jha6erzvw7','{"turn": 70, "generation": 0, "answer": null, "queued_at_seq": 46}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('pdhhzz7txyqx73mc','result/qldrke6j4c4gbxdb/daqcb5jha6erzvw7/','result',0,'qldrke6j4c4gbxdb','daqcb5jha6erzvw7','{"queued_at_seq": 48}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('q3wnhqcse2op7nfp','result/er4wjpfrxjvcqmls/daqcb5jha6erzvw7/','result',0,'er4wjpfrxjvcqmls','daqcb5jha6erzvw7','{"queued_at_seq": 48}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('bl4amz7icngetguh','result/qldrke6j4c4gbxdb/gvm6adpgnw4s6stn/','result',0,'qldrke6j4c4gbxdb','gvm6adpgnw4s6stn','{"queued_at_seq": 0}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('ekozdy5coj3ofmfp','result/er4wjpfrxjvcqmls/gvm6adpgnw4s6stn/','result',0,'er4wjpfrxjvcqmls','gvm6adpgnw4s6stn','{"queued_at_seq": 0}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('rdi74vbbliric3y6','sign-in/qldrke6j4c4gbxdb/None/qqftjjj2ccwhnorx','sign-in',0,'qldrke6j4c4gbxdb',NULL,'{"ticket": "rhvjrfogsdp6ukjm"}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('go6lpkv2knaywa5v','invitation/er4wjpfrxjvcqmls/w3wac2b5c7g6xtm2/fgr7bcazc3y5lqnb','invitation',0,'er4wjpfrxjvcqmls','w3wac2b5c7g6xtm2','{"queued_at_seq": 0}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('2fpdpi47bunylwfa','invitation/5g37fxz7lhjsrjme/w3wac2b5c7g6xtm2/hfkf23n33hhirdj7','invitation',0,'5g37fxz7lhjsrjme','w3wac2b5c7g6xtm2','{"queued_at_seq": 0}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('7rp4fqwua74epxoc','turn/qldrke6j4c4gbxdb/w3wac2b5c7g6xtm2/1/0','turn',0,'qldrke6j4c4gbxdb','w3wac2b5c7g6xtm2','{"turn": 1, "generation": 0, "answer": null, "queued_at_seq": 0}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('crf5jnwzpg5dxj32','dealt/er4wjpfrxjvcqmls/w3wac2b5c7g6xtm2/','dealt',0,'er4wjpfrxjvcqmls','w3wac2b5c7g6xtm2','{"queued_at_seq": 0}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('vbaeintlwwz4epu4','dealt/5g37fxz7lhjsrjme/w3wac2b5c7g6xtm2/','dealt',0,'5g37fxz7lhjsrjme','w3wac2b5c7g6xtm2','{"queued_at_seq": 0}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('nyqam72a4bewskg7','turn/er4wjpfrxjvcqmls/w3wac2b5c7g6xtm2/4/0','turn',0,'er4wjpfrxjvcqmls','w3wac2b5c7g6xtm2','{"turn": 4, "generation": 0, "answer": null, "queued_at_seq": 2}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('sydy3lhfqlbaynj3','turn/5g37fxz7lhjsrjme/w3wac2b5c7g6xtm2/7/0','turn',0,'5g37fxz7lhjsrjme','w3wac2b5c7g6xtm2','{"turn": 7, "generation": 0, "answer": null, "queued_at_seq": 4}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('c3dnxes7c4lcfvwh','turn/qldrke6j4c4gbxdb/w3wac2b5c7g6xtm2/10/0','turn',0,'qldrke6j4c4gbxdb','w3wac2b5c7g6xtm2','{"turn": 10, "generation": 0, "answer": null, "queued_at_seq": 6}','dropped',1,'the turn is over','2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('4jy6irsa2evnkw5c','turn/er4wjpfrxjvcqmls/w3wac2b5c7g6xtm2/13/0','turn',0,'er4wjpfrxjvcqmls','w3wac2b5c7g6xtm2','{"turn": 13, "generation": 0, "answer": null, "queued_at_seq": 8}','sent',1,NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "outbox" VALUES('7bipel3cwrrg4cyb','timeout/er4wjpfrxjvcqmls/w3wac2b5c7g6xtm2/8','timeout',0,'er4wjpfrxjvcqmls','w3wac2b5c7g6xtm2','{"seq": 8, "queued_at_seq": 8}','sent',1,NULL,'2027-03-01 13:00:00.000000','2027-03-01 13:00:00.000000',NULL,'2027-03-01 13:00:00.000000','2027-03-01 13:00:00.000000');
INSERT INTO "outbox" VALUES('nenfswyskwj63hhx','turn/5g37fxz7lhjsrjme/w3wac2b5c7g6xtm2/16/0','turn',0,'5g37fxz7lhjsrjme','w3wac2b5c7g6xtm2','{"turn": 16, "generation": 0, "answer": null, "queued_at_seq": 10}','sent',1,NULL,'2027-03-01 13:00:00.000000','2027-03-01 13:00:00.000000',NULL,'2027-03-01 13:00:00.000000','2027-03-01 13:00:00.000000');
INSERT INTO "outbox" VALUES('4tuexnqizzn43hjk','more-time/5g37fxz7lhjsrjme/w3wac2b5c7g6xtm2/16/2027-03-01','more-time',0,'5g37fxz7lhjsrjme','w3wac2b5c7g6xtm2','{"turn": 16, "by": 0, "queued_at_seq": 10}','sent',1,NULL,'2027-03-01 13:00:00.000000','2027-03-01 13:00:00.000000',NULL,'2027-03-01 13:00:00.000000','2027-03-01 13:00:00.000000');
INSERT INTO "outbox" VALUES('ngopwdhgdw2dzkkc','sign-in/qldrke6j4c4gbxdb/None/kjzdl3n773lpjvqe','sign-in',0,'qldrke6j4c4gbxdb',NULL,'{"ticket": "jeitovor3avnzbe7"}','sent',1,NULL,'2027-03-01 13:00:00.000000','2027-03-01 13:00:00.000000',NULL,'2027-03-01 13:00:00.000000','2027-03-01 13:00:00.000000');
INSERT INTO "outbox" VALUES('coofiqbm2r6y27xq','invitation/4uylgszqf2wt4tnt/xadedasj5ndiol7l/k57z73yg62v2mkwa','invitation',0,'4uylgszqf2wt4tnt','xadedasj5ndiol7l','{"queued_at_seq": 0}','sent',1,NULL,'2027-03-01 13:00:00.000000','2027-03-01 13:00:00.000000',NULL,'2027-03-01 13:00:00.000000','2027-03-01 13:00:00.000000');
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
INSERT INTO "players" VALUES('qldrke6j4c4gbxdb','ann@example.org',1,'Ann','en',NULL,NULL,NULL,NULL,0,0,NULL,0,0,NULL,0,'ynsyih6mdvqdowtv','234dbbzbk7ul42e4','2027-03-01 12:00:00.000000');
INSERT INTO "players" VALUES('er4wjpfrxjvcqmls','bo@example.org',1,'Bo','en',NULL,NULL,NULL,NULL,0,0,NULL,0,0,NULL,0,'mpg7x4l5vxnh3ajd','wgyvj6s5pmeqcwxh','2027-03-01 12:00:00.000000');
INSERT INTO "players" VALUES('5g37fxz7lhjsrjme','cy@example.org',1,'Cy','en',NULL,NULL,NULL,NULL,0,0,NULL,0,0,NULL,0,'7vfo4otmehs3ye2v','b7w47dzmtqbwmlgg','2027-03-01 12:00:00.000000');
INSERT INTO "players" VALUES('4uylgszqf2wt4tnt','di@example.org',0,NULL,'en',NULL,NULL,NULL,NULL,0,0,NULL,0,0,NULL,0,'avgvigeaahluqke2','w62nkxeocn7louee','2027-03-01 13:00:00.000000');
CREATE TABLE reviews (
	game_id TEXT NOT NULL, 
	due_at DATETIME, 
	result JSON, 
	CONSTRAINT pk_reviews PRIMARY KEY (game_id), 
	CONSTRAINT fk_reviews_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('daqcb5jha6erzvw7',NULL,'{"format": "chinese-ten-review/1", "decisions": [{"deal": 0, "index": 0, "seat": 0, "played": "4H", "options": [["KSxKD", 106.96], ["10H", 105.72], ["10D", 105.72], ["6H", 103.8], ["4H", 103.64], ["4D", 103.64], ["8S", 101.48], ["2D", 98.96], ["3H", 98.6], ["3C", 98.6], ["QD", 96.56], ["AH", 90.24]], "loss": 3.32, "noise": 8.7}, {"deal": 0, "index": 2, "seat": 1, "played": "6Sx4H", "options": [["KCxKD", 119.4], ["6Sx4H", 119.08], ["5Dx5S", 117.64], ["5Cx5S", 117.64], ["5Cx5H", 117.64], ["5Dx5H", 117.4], ["4S", 116.52], ["8H", 115.68], ["3S", 115.64], ["AS", 115.56], ["JS", 114.12], ["10S", 113.08], ["AD", 109.0], ["9H", 108.88]], "loss": 0.32, "noise": 5.58}, {"deal": 0, "index": 4, "seat": 0, "played": "8S", "options": [["KS", 101.56], ["QDxQC", 101.48], ["8S", 101.04], ["2D", 97.96], ["6H", 96.32], ["3C", 96.04], ["4D", 95.28], ["10H", 94.4], ["10D", 94.4], ["3H", 92.68], ["AH", 83.96]], "loss": 0.52, "noise": 4.61}, {"deal": 0, "index": 6, "seat": 1, "played": "5Dx5H", "options": [["5Dx5H", 121.48], ["5Dx5S", 121.48], ["5Cx5S", 121.48], ["5Cx5H", 121.48], ["10S", 121.48], ["AS", 121.36], ["KC", 121.28], ["JS", 120.16], ["3S", 119.28], ["4S", 118.2], ["8H", 116.68], ["9H", 111.4], ["AD", 108.84]], "loss": 0.0, "noise": 0.0}, {"deal": 0, "index": 8, "seat": 0, "played": "QDxQC", "options": [["QDxQC", 87.6], ["3C", 86.72], ["6H", 85.4], ["KS", 84.56], ["3H", 84.2], ["10H", 84.16], ["10D", 84.16], ["4Dx6C", 83.04], ["2Dx8S", 81.72], ["AH", 74.08]], "loss": 0.0, "noise": 0.0}, {"deal": 0, "index": 10, "seat": 1, "played": "10S", "options": [["JSxJH", 131.32], ["KC", 125.68], ["5Cx5S", 125.56], ["3S", 124.16], ["10S", 123.52], ["AS", 122.84], ["8H", 120.28], ["4Sx6C", 119.28], ["9H", 117.48], ["AD", 113.84]], "loss": 7.8, "noise": 6.02}, {"deal": 0, "index": 12, "seat": 0, "played": "4Dx6C", "options": [["4Dx6C", 79.68], ["KS", 79.64], ["10Hx10S", 79.56], ["10Dx10S", 79.56], ["3C", 78.96], ["6H", 78.68], ["3H", 78.16], ["2Dx8S", 76.6], ["AH", 73.76]], "loss": 0.0, "noise": 0.0}, {"deal": 0, "index": 14, "seat": 1, "played": "KC", "options": [["AS", 137.88], ["KC", 135.08], ["5Cx5S", 135.08], ["JS", 135.08], ["3S", 133.92], ["4S", 132.52], ["8H", 130.68], ["AD", 125.04], ["9H", 123.6]], "loss": 2.8, "noise": 6.48}, {"deal": 0, "index": 16, "seat": 0, "played": "2D", "options": [["10Hx10S", 81.68], ["10Dx10S", 81.68], ["KSxKC", 81.68], ["3C", 80.96], ["6H", 80.88], ["3H", 80.4], ["2D", 78.96], ["AH", 70.32]], "loss": 2.72, "noise": 3.53}, {"deal": 0, "index": 18, "seat": 1, "played": "5Cx5S", "options": [["AS", 137.24], ["5Cx5S", 135.36], ["8Hx2D", 134.8], ["JS", 134.72], ["4S", 132.6], ["3S", 130.84], ["9H", 126.68], ["AD", 124.92]], "loss": 1.88, "noise": 7.95}, {"deal": 0, "index": 20, "seat": 0, "played": "10Hx10S", "options": [["6Hx4C", 85.8], ["10Hx10S", 81.52], ["10Dx10S", 81.52], ["KSxKC", 81.52], ["3C", 80.28], ["3H", 79.24], ["AH", 76.24]], "loss": 4.28, "noise": 6.54}, {"deal": 0, "index": 22, "seat": 1, "played": "JS", "options": [["AS", 133.36], ["JS", 131.16], ["8Hx2D", 130.32], ["3S", 129.4], ["8Hx2C", 129.2], ["4S", 126.72], ["9H", 120.6], ["AD", 119.76]], "loss": 2.2, "noise": 6.04}, {"deal": 0, "index": 24, "seat": 0, "played": "3H", "options": [["10D", 81.48], ["KSxKC", 81.24], ["6H", 80.92], ["3C", 78.0], ["3H", 76.24], ["AH", 72.88]], "loss": 5.24, "noise": 6.93}, {"deal": 0, "index": 26, "seat": 1, "played": "8Hx2C", "options": [["ADx9D", 143.88], ["ASx9D", 139.64], ["9H", 133.84], ["8Hx2D", 131.36], ["3S", 130.92], ["8Hx2C", 130.16], ["4S", 127.8]], "loss": 13.72, "noise": 8.91}, {"deal": 0, "index": 28, "seat": 0, "played": "6H", "options": [["AHx9D", 86.72], ["3C", 73.44], ["KSxKC", 73.28], ["10D", 71.28], ["6H", 70.16]], "loss": 16.56, "noise": 7.0}, {"deal": 0, "index": 30, "seat": 1, "played": "ADx9D", "options": [["ADx9D", 149.88], ["ASx9D", 149.04], ["ADx9S", 145.88], ["ASx9S", 144.64], ["4Sx6H", 143.32], ["3S", 140.92], ["9H", 140.12]], "loss": 0.0, "noise": 0.0}, {"deal": 0, "index": 32, "seat": 0, "played": "3C", "options": [["AHx9S", 68.8], ["KSxKC", 65.72], ["3C", 63.76], ["10D", 62.4]], "loss": 5.04, "noise": 5.13}, {"deal": 0, "index": 34, "seat": 1, "played": "4Sx6H", "options": [["ASx9S", 160.92], ["4Sx6H", 156.92], ["3S", 153.84], ["9H", 144.28]], "loss": 4.0, "noise": 4.9}, {"deal": 0, "index": 36, "seat": 0, "played": "10D", "options": [["KSxKC", 68.12], ["AHx9S", 66.12], ["AHx9C", 66.12], ["10D", 63.72]], "loss": 4.4, "noise": 3.04}, {"deal": 0, "index": 38, "seat": 1, "played": "ASx9S", "options": [["ASx9S", 156.56], ["ASx9C", 156.56], ["3S", 153.8], ["9H", 148.4]], "loss": 0.0, "noise": 0.0}, {"deal": 0, "index": 40, "seat": 0, "played": "AHx9C", "options": [["AHx9C", 66.76], ["KSxKC", 62.36]], "loss": 0.0, "noise": 0.0}, {"deal": 0, "index": 42, "seat": 1, "played": "9H", "options": [["3Sx7D", 139.6], ["9H", 134.4]], "loss": 5.2, "noise": 3.06}], "luck": [-24.84, 24.84], "play": [-4.16, 4.16]}');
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
INSERT INTO "seats" VALUES('4epnzjoaxhicirhq','daqcb5jha6erzvw7',0,'qldrke6j4c4gbxdb',NULL,'Ann','accepted',NULL,'ucl7n2nmdlvcc3zb','leoehtc5phjsv3yc',NULL,'<pdhhzz7txyqx73mc.ynsyih6mdvqdowtvvmdoelqlcizcfx33c4er.leoehtc5phjsv3yc48jiq56jnygje2lyh4z3t5@example.org>',0,76,'lost');
INSERT INTO "seats" VALUES('uqjqaiqzdp2v2h2s','daqcb5jha6erzvw7',1,'er4wjpfrxjvcqmls',NULL,'Bo','accepted',NULL,'44ikaldadqaeqrzl','5yvgxfrmuyqslvyc',NULL,'<q3wnhqcse2op7nfp.mpg7x4l5vxnh3ajd73ybdjyzasgsrk4fcxtd.5yvgxfrmuyqslvyc48tjjm5i7bk3mgikfvib3i@example.org>',0,134,'won');
INSERT INTO "seats" VALUES('jrwdilehy2dje5dp','gvm6adpgnw4s6stn',0,'qldrke6j4c4gbxdb',NULL,'Ann','accepted',NULL,'fq7wdbocpeqi6w2x','mxi5bjmidratw4op',NULL,'<bl4amz7icngetguh.ynsyih6mdvqdowtvvmdoelqlcizcfx33c4er.mxi5bjmidratw4op0oyg6bsnuwfwoaknp23dx@example.org>',0,0,'won');
INSERT INTO "seats" VALUES('fj5eaxlkso25x6bz','gvm6adpgnw4s6stn',1,'er4wjpfrxjvcqmls',NULL,'Bo','accepted',NULL,'wlua4eqtu7ap5rdv','gfunl5bw2znj44hz',NULL,'<ekozdy5coj3ofmfp.mpg7x4l5vxnh3ajd73ybdjyzasgsrk4fcxtd.gfunl5bw2znj44hz0xqq43db7cwyv3adotnsj@example.org>',0,0,'lost');
INSERT INTO "seats" VALUES('ow63pcfaz6f465uk','w3wac2b5c7g6xtm2',0,'qldrke6j4c4gbxdb',NULL,'Ann','accepted',NULL,'cuswly6jf4zt7d52','5qffkd37kyulzld4',NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('asdwy5zrwher6xbk','w3wac2b5c7g6xtm2',1,'er4wjpfrxjvcqmls',NULL,'Bo','accepted','2027-03-01 12:00:00.000000','sheetoyqb4y24uyx','mfiv5yaz7ruu46uu',NULL,'<crf5jnwzpg5dxj32.mpg7x4l5vxnh3ajd73ybdjyzasgsrk4fcxtd.mfiv5yaz7ruu46uu02zl7r4yhwdo4srtd6vby@example.org>',0,NULL,NULL);
INSERT INTO "seats" VALUES('n6uekbtsfegrkatx','w3wac2b5c7g6xtm2',2,'5g37fxz7lhjsrjme',NULL,'Cy','accepted','2027-03-01 12:00:00.000000','gr5b4rxbtknef7m4','gqdcxailbh2mgi7v',NULL,'<vbaeintlwwz4epu4.7vfo4otmehs3ye2vfhn6yxfpqkxemtrp3dcj.gqdcxailbh2mgi7v0bgl6luykmybdogf63c6u@example.org>',0,NULL,NULL);
INSERT INTO "seats" VALUES('ftweuxvhi36dzefx','xadedasj5ndiol7l',0,'qldrke6j4c4gbxdb',NULL,'Ann','accepted',NULL,'cd7h26t3p5gtke3a','picxisyx354sja4b',NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('ihs3m3anksrmnim7','xadedasj5ndiol7l',1,'4uylgszqf2wt4tnt',NULL,'Player 2','invited','2027-03-01 13:00:00.000000','2ed6luq3dyzig4aw','4r7it4nzysl4rk2a',NULL,NULL,0,NULL,NULL);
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
INSERT INTO "tallies" VALUES('32426c98b00b89d70851c47dd73f8380',1,'2027-03-02 12:00:00.000000');
INSERT INTO "tallies" VALUES('f5f04d7518d70971e8a95ae225e382c1',2,'2027-03-02 12:00:00.000000');
INSERT INTO "tallies" VALUES('1e00b69c84bcb49e525499ecdcc946e0',3,'2027-03-02 12:00:00.000000');
INSERT INTO "tallies" VALUES('90531abb778e1a5c7b91fbcac4558434',3,'2027-03-02 12:00:00.000000');
INSERT INTO "tallies" VALUES('28eb2bd74bb06fb09183b291e858b16c',3,'2027-03-02 12:00:00.000000');
INSERT INTO "tallies" VALUES('d03c34f78ac1963ea4e1b89dbb9ab893',1,'2027-03-02 12:00:00.000000');
INSERT INTO "tallies" VALUES('a05096d9d745952bb8f7a0fe43f45c75',1,'2027-03-02 12:00:00.000000');
INSERT INTO "tallies" VALUES('74a84004ebb509795c3441145df22f88',1,'2027-03-02 12:00:00.000000');
INSERT INTO "tallies" VALUES('906f5b06c2553682af860bc6541895b3',1,'2027-03-02 12:00:00.000000');
INSERT INTO "tallies" VALUES('9ee15b8ab2aefe55f89b844f82e8e8cf',1,'2027-03-01 14:00:00.000000');
INSERT INTO "tallies" VALUES('eb766e92022a3fb3d8087f496d9f8dd0',1,'2027-03-02 13:00:00.000000');
INSERT INTO "tallies" VALUES('8bdae68db2c7f1d99b6ed49f86ddbb4d',1,'2027-03-02 13:00:00.000000');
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
CREATE INDEX ix_chat_lines_game_id ON chat_lines (game_id);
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
