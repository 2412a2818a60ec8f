BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE bank (
	name TEXT NOT NULL, 
	tick BIGINT DEFAULT '0' NOT NULL, 
	CONSTRAINT bank_pk PRIMARY KEY (name)
);
INSERT INTO "bank" VALUES('e752ceb963d6',1);
CREATE TABLE batches (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	run_id INTEGER NOT NULL, 
	source_id INTEGER NOT NULL, 
	size INTEGER NOT NULL, 
	files BLOB NOT NULL, 
	strikes BIGINT DEFAULT '0' NOT NULL, 
	fault TEXT, 
	token BIGINT DEFAULT '0' NOT NULL, 
	worker_id INTEGER, 
	process_id INTEGER, 
	lease_expires_at BIGINT, 
	available_at BIGINT DEFAULT '0' NOT NULL, 
	published_at BIGINT, 
	CONSTRAINT batches_run_id_fk FOREIGN KEY(run_id) REFERENCES runs (id), 
	CONSTRAINT batches_source_id_fk FOREIGN KEY(source_id) REFERENCES sources (id)
);
INSERT INTO "batches" VALUES(4,3,1,4,X'7801ED92BD0DC230108577719D609FEDC43E06608928450889F9499C28988209A0640B4A040DAB9829588106815221A810A278EDF7EEF4BE2421D4D52D5D66755B15CBB0339332B350D1716617D4369D9B52CEB80C99085944F3951BCC5B4302828CB12128D408820B1181E42A5688240DDE43BA2E2BCB59FEC02A11F5B842238F80BFE2FA833F5EB67EEF4F97CDF3E298568D35BF90FF23DFB6222DEAD6ADEFDE4A855CF7BC95A025227CEAAD9D99A9BB9E77A3D1BD210601D86F601873A9499ADE005F417099',0,NULL,0,NULL,NULL,NULL,0,NULL);
INSERT INTO "batches" VALUES(5,3,1,1,X'780105C1C90D80201000C05E788BBB2C88602BC607C623C62344E8413BF169B41AECC699BA6610570FC1AD7EE903DFC76E709B58A075DB0CE94ECF77A62BBDDF0184A4384A8E1ABC1BFB90C76960195384051A5389D21A2B24495968610895B6AC697EE25C202F',0,NULL,0,NULL,NULL,NULL,0,NULL);
CREATE TABLE configurations (
	id INTEGER NOT NULL, 
	fingerprint TEXT NOT NULL, 
	detector_fingerprint TEXT NOT NULL, 
	detector_version TEXT NOT NULL, 
	settings TEXT NOT NULL, 
	provenance TEXT NOT NULL, 
	CONSTRAINT configurations_pk PRIMARY KEY (id), 
	CONSTRAINT configurations_fingerprint_unique UNIQUE (fingerprint)
);
INSERT INTO "configurations" VALUES(1,'4d7ecfe6f8ed93eedb7741b3a5fa78de164c6e5632a9f77d498b1a76c52e568c','bcc3515b91887623e7e3b9dbff691a4e0297ce52d48ecf78b3fcee4da71b6c8f','1','{"method": "auto", "read": true, "max_pixels": 120000000, "tiling": {"halve_above": 200000, "max_level_pixels": 1300000, "coarsest": 64, "grey_levels": 1, "tile_size": 400, "overlap": 32}, "clustering": {"kernel": "gaussian", "bandwidths": [0.14], "second_bandwidth": 0.1, "span": 400, "contrast": 0.15, "sample_spacing": 9, "closing": 9, "min_area": 42, "coarse_min_area": 80}, "geometry": {"min_aspect": 1.2, "max_aspect": 12.0, "min_length": 11.0, "max_area": 1000000.0, "min_fill": 0.3, "max_roll": 60.0}, "edges": {"spread": 3.5, "min_threshold": 24, "max_threshold": 48, "min_density": 0.04, "max_density": 100.0}, "verifying": {"min_candidates": 10, "max_candidates": 192, "min_proposal": 0.3, "min_width": 28.0, "min_score": 0.5}}','{"pattern": "{camera}/%Y-%m-%d", "camera": null, "timezone": "Asia/Tehran", "timezone_assumed": false, "cameras": {}}');
INSERT INTO "configurations" VALUES(2,'b418a2f545b4b524ea209c501ca3031b9b358625acf948368e3a637bd000442d','f123487db71dcbd979a163c781742ff506a0aacc6424a9d6265742e49c30c393','1','{"method": "auto", "read": false, "max_pixels": 120000000, "tiling": {"halve_above": 200000, "max_level_pixels": 1300000, "coarsest": 64, "grey_levels": 1, "tile_size": 400, "overlap": 32}, "clustering": {"kernel": "gaussian", "bandwidths": [0.14], "second_bandwidth": 0.1, "span": 400, "contrast": 0.15, "sample_spacing": 9, "closing": 9, "min_area": 42, "coarse_min_area": 80}, "geometry": {"min_aspect": 1.2, "max_aspect": 12.0, "min_length": 11.0, "max_area": 1000000.0, "min_fill": 0.3, "max_roll": 60.0}, "edges": {"spread": 3.5, "min_threshold": 24, "max_threshold": 48, "min_density": 0.04, "max_density": 100.0}, "verifying": {"min_candidates": 10, "max_candidates": 192, "min_proposal": 0.3, "min_width": 28.0, "min_score": 0.5}}','{"pattern": null, "camera": null, "timezone": "Etc/UTC", "timezone_assumed": true, "cameras": {}}');
INSERT INTO "configurations" VALUES(3,'5f42de50b1efc3c3fe46ebb29c0ba47727dc090b72678b8c33d0e4f5a790118b','89945573cdeb806a5bd2840068c77b56cb0484076954dd1ec7494c820e84c559','1','{"method": "paper", "read": true, "max_pixels": 120000000, "tiling": {"halve_above": 1000000000, "max_level_pixels": 1100000, "coarsest": 800, "grey_levels": 0, "tile_size": 800, "overlap": 200}, "clustering": {"kernel": "gaussian", "bandwidths": [0.2], "second_bandwidth": 0.0, "span": 0, "contrast": 0.0, "sample_spacing": 8, "closing": 9, "min_area": 1000, "coarse_min_area": 1000}, "geometry": {"min_aspect": 2.3, "max_aspect": 6.5, "min_length": 0.0, "max_area": 60000.0, "min_fill": 0.7, "max_roll": 50.0}, "edges": {"spread": 0.5, "min_threshold": 0, "max_threshold": 1020, "min_density": 0.2, "max_density": 0.4}, "verifying": {"min_candidates": 10, "max_candidates": 192, "min_proposal": 0.3, "min_width": 28.0, "min_score": 0.5}}','{"pattern": null, "camera": null, "timezone": "Etc/UTC", "timezone_assumed": true, "cameras": {}}');
CREATE TABLE daily_counts (
	day INTEGER NOT NULL, 
	camera TEXT NOT NULL, 
	images BIGINT DEFAULT '0' NOT NULL, 
	failed BIGINT DEFAULT '0' NOT NULL, 
	plates BIGINT DEFAULT '0' NOT NULL, 
	CONSTRAINT daily_counts_pk PRIMARY KEY (day, camera)
)
 WITHOUT ROWID

;
INSERT INTO "daily_counts" VALUES(-2147483648,'',2,1,3);
INSERT INTO "daily_counts" VALUES(19787,'دروازه',4,0,5);
CREATE TABLE detections (
	result_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	text_tail INTEGER, 
	score DOUBLE NOT NULL, 
	text_score DOUBLE, 
	text_head TEXT, 
	text TEXT, 
	corners TEXT NOT NULL, 
	alternatives TEXT, 
	CONSTRAINT detections_pk PRIMARY KEY (result_id, position), 
	CONSTRAINT detections_result_id_fk FOREIGN KEY(result_id) REFERENCES results (id)
)
 WITHOUT ROWID

;
INSERT INTO "detections" VALUES(3,0,87244,1.0,0.9992,'41ل','41ل87244','[[995.9,479.1],[1112.8,479.1],[1112.5,507.2],[995.7,507.3]]',NULL);
INSERT INTO "detections" VALUES(3,1,96510,1.0,0.9996,'73ق','73ق96510','[[174.7,492.0],[297.8,491.8],[298.1,521.3],[175.0,521.6]]',NULL);
INSERT INTO "detections" VALUES(3,2,21422,1.0,0.9969,'58س','58س21422','[[598.8,430.5],[689.3,430.8],[689.0,452.0],[598.5,451.8]]','[["58س21432",0.0013]]');
INSERT INTO "detections" VALUES(5,0,43120,1.0,0.9993,'87م','87م43120','[[439.1,571.4],[605.3,570.9],[605.4,608.0],[439.2,608.5]]',NULL);
INSERT INTO "detections" VALUES(6,0,52879,1.0,0.9995,'64ن','64ن52879','[[366.3,365.6],[480.4,312.7],[493.1,339.9],[379.0,392.9]]',NULL);
INSERT INTO "detections" VALUES(7,0,38211,1.0,0.9992,'15الف','15الف38211','[[593.5,438.8],[689.9,438.3],[690.9,461.2],[594.5,461.7]]',NULL);
INSERT INTO "detections" VALUES(7,1,74933,1.0,0.9967,'26ت','26ت74933','[[172.8,487.7],[296.1,487.7],[295.8,517.7],[172.6,517.7]]','[["26ت74932",0.0011]]');
INSERT INTO "detections" VALUES(7,2,15666,1.0,0.9986,'39پ','39پ15666','[[990.4,487.6],[1117.8,486.8],[1116.9,517.7],[989.5,518.5]]',NULL);
INSERT INTO "detections" VALUES(10,0,NULL,1.0,NULL,NULL,NULL,'[[995.9,479.1],[1112.8,479.1],[1112.5,507.2],[995.7,507.3]]',NULL);
INSERT INTO "detections" VALUES(10,1,NULL,1.0,NULL,NULL,NULL,'[[174.7,492.0],[297.8,491.8],[298.1,521.3],[175.0,521.6]]',NULL);
INSERT INTO "detections" VALUES(10,2,NULL,1.0,NULL,NULL,NULL,'[[598.8,430.5],[689.3,430.8],[689.0,452.0],[598.5,451.8]]',NULL);
CREATE TABLE erasures (
	"key" BLOB NOT NULL, 
	CONSTRAINT erasures_pk PRIMARY KEY ("key")
)
 WITHOUT ROWID

;
INSERT INTO "erasures" VALUES(X'5C3B448522F509FD52545B6E5B75F0F6');
CREATE TABLE images (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	page INTEGER NOT NULL, 
	path TEXT NOT NULL, 
	full_path TEXT
);
INSERT INTO "images" VALUES(1,0,'/tmp/samples-rgdfan1l/bank/north/2024-03-05/cut.jpg',NULL);
INSERT INTO "images" VALUES(3,0,'/tmp/samples-rgdfan1l/bank/north/2024-03-05/traffic.jpg',NULL);
INSERT INTO "images" VALUES(4,0,'/tmp/samples-rgdfan1l/bank/دروازه/2024-03-06/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglongle166bbc34781175e47b8c6eabdebd3ff','/tmp/samples-rgdfan1l/bank/دروازه/2024-03-06/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/empty.jpg');
INSERT INTO "images" VALUES(5,0,'/tmp/samples-rgdfan1l/bank/دروازه/2024-03-06/night﷐FF.jpg',NULL);
INSERT INTO "images" VALUES(6,0,'/tmp/samples-rgdfan1l/bank/دروازه/2024-03-06/pages.tif',NULL);
INSERT INTO "images" VALUES(7,1,'/tmp/samples-rgdfan1l/bank/دروازه/2024-03-06/pages.tif',NULL);
CREATE TABLE results (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	image_id INTEGER NOT NULL, 
	processed_at BIGINT NOT NULL, 
	superseded BIGINT, 
	captured_at BIGINT, 
	run_id INTEGER NOT NULL, 
	configuration_id INTEGER NOT NULL, 
	worker_id INTEGER NOT NULL, 
	source_id INTEGER NOT NULL, 
	width INTEGER, 
	height INTEGER, 
	pages INTEGER NOT NULL, 
	plate_count INTEGER NOT NULL, 
	monochrome BOOLEAN, 
	version TEXT NOT NULL, 
	camera TEXT, 
	cause TEXT, 
	error TEXT, 
	timings TEXT NOT NULL, 
	CONSTRAINT results_image_id_fk FOREIGN KEY(image_id) REFERENCES images (id)
);
INSERT INTO "results" VALUES(1,1,1798913235993,1,1709584200000,1,1,1,1,NULL,NULL,1,0,NULL,'9000:1798913233514276799','north','truncated','truncated: the JPEG data ends before the picture does','[null,null,null,null,null,null,null,null,null,null]');
INSERT INTO "results" VALUES(3,3,1798913235993,1,1709584200000,1,1,1,1,1280,720,1,3,0,'90735:1798913233513892512','north',NULL,NULL,'[10947,540,946,570,89,169,1069,9462,114,1594]');
INSERT INTO "results" VALUES(4,4,1798913235993,NULL,1709670600000,1,1,1,1,800,600,1,0,0,'47928:1798913233514184991','دروازه',NULL,NULL,'[1012,8663,1247,603,116,176,8849,1358,44,10]');
INSERT INTO "results" VALUES(5,5,1798913236106,NULL,1709670600000,1,1,1,1,1028,1028,1,1,1,'61319:1798913233514096248','دروازه',NULL,NULL,'[1200,191,528,321,80,149,355,8876,71,4296]');
INSERT INTO "results" VALUES(6,6,1798913236106,NULL,1709670600000,1,1,1,1,800,600,2,1,0,'4205088:1798913233561820469','دروازه',NULL,NULL,'[24395,8362,441,292,92,120,459,757,62,736]');
INSERT INTO "results" VALUES(7,7,1798913236106,NULL,1709670600000,1,1,1,1,1280,720,2,3,0,'4205088:1798913233561820469','دروازه',NULL,NULL,'[16008,399,9081,580,98,178,675,1120,116,10086]');
INSERT INTO "results" VALUES(8,1,1798913238050,NULL,NULL,2,2,2,2,NULL,NULL,1,0,NULL,'9000:1798913233514276799',NULL,'truncated','truncated: the JPEG data ends before the picture does','[null,null,null,null,null,null,null,null,null,null]');
INSERT INTO "results" VALUES(10,3,1798913238050,NULL,NULL,2,2,2,2,1280,720,1,3,0,'90735:1798913233513892512',NULL,NULL,NULL,'[10686,436,843,542,84,284,1066,1193,109,null]');
CREATE TABLE runs (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	configuration_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	sources TEXT NOT NULL, 
	request TEXT NOT NULL, 
	relistable BOOLEAN NOT NULL, 
	queue TEXT, 
	started_at BIGINT NOT NULL, 
	attended_until BIGINT DEFAULT '0' NOT NULL, 
	listed_at BIGINT, 
	finished_at BIGINT, 
	cancelled_at BIGINT, 
	listing_token BIGINT DEFAULT '0' NOT NULL, 
	listing_expires_at BIGINT, 
	files_found BIGINT DEFAULT '0' NOT NULL, 
	files_skipped BIGINT DEFAULT '0' NOT NULL, 
	folders_unreadable BIGINT DEFAULT '0' NOT NULL, 
	files_queued BIGINT DEFAULT '0' NOT NULL, 
	files_done BIGINT DEFAULT '0' NOT NULL, 
	images_stored BIGINT DEFAULT '0' NOT NULL, 
	plates_found BIGINT DEFAULT '0' NOT NULL, 
	failures TEXT DEFAULT '{}' NOT NULL, 
	rate DOUBLE, 
	sampled_at BIGINT DEFAULT '0' NOT NULL, 
	sampled_files BIGINT DEFAULT '0' NOT NULL, 
	CONSTRAINT runs_configuration_id_fk FOREIGN KEY(configuration_id) REFERENCES configurations (id)
);
INSERT INTO "runs" VALUES(1,1,'scan','["file:///tmp/samples-rgdfan1l/bank"]','10874cad92cde5cc0f763c286311bf6bb8ed19f6d65b8f17b0b7b93f3ce1514f',1,NULL,1798913234112,0,1798913234244,1798913236114,NULL,1,NULL,6,0,0,6,6,7,9,'{"truncated":1}',NULL,1798913234123,0);
INSERT INTO "runs" VALUES(2,2,'scan','["file:///tmp/samples-rgdfan1l/bank/north"]','18490981fbaab7c78e267c58e716a4efbaae137e538824ef549427e4732f09d4',1,NULL,1798913236243,0,1798913236367,1798913238064,NULL,1,NULL,3,0,0,3,3,3,4,'{"truncated":1}',NULL,1798913236243,0);
INSERT INTO "runs" VALUES(3,3,'scan','["file:///tmp/samples-rgdfan1l/bank"]','10874cad92cde5cc0f763c286311bf6bb8ed19f6d65b8f17b0b7b93f3ce1514f',1,NULL,1798913238231,0,1798913238344,NULL,NULL,1,NULL,6,0,0,5,0,0,0,'{}',NULL,1798913238232,0);
CREATE TABLE sources (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	uri TEXT NOT NULL, 
	CONSTRAINT sources_pk PRIMARY KEY (id), 
	CONSTRAINT sources_key_unique UNIQUE ("key")
);
INSERT INTO "sources" VALUES(1,'file:///tmp/samples-rgdfan1l/bank','file:///tmp/samples-rgdfan1l/bank');
INSERT INTO "sources" VALUES(2,'file:///tmp/samples-rgdfan1l/bank/north','file:///tmp/samples-rgdfan1l/bank/north');
CREATE TABLE timing_histograms (
	run_id INTEGER NOT NULL, 
	worker_id INTEGER NOT NULL, 
	monochrome BOOLEAN NOT NULL, 
	histograms BLOB NOT NULL, 
	CONSTRAINT timing_histograms_pk PRIMARY KEY (run_id, worker_id, monochrome), 
	CONSTRAINT timing_histograms_run_id_fk FOREIGN KEY(run_id) REFERENCES runs (id), 
	CONSTRAINT timing_histograms_worker_id_fk FOREIGN KEY(worker_id) REFERENCES workers (id)
);
INSERT INTO "timing_histograms" VALUES(1,1,0,X'7801EDD9CB6D0231148561273B5A486A8858401114402BF491253D510B8212A22CCEE648963D33D68C7DE7676379FCBAF7331A5BF075FC4C7C104000817F017F1B7C54B2A89FCACA617443000104361738BD370F8100106826B09773D8F3F47A0EB4B69FC64FEDAF7194082080C02802BF97512225CE0802A573D5DBBD1EC160490EFE7BCD92B9188B0002082090D2FD880202DB09B43ED773F7A6DCF3ED325FB672B47C9669301A010410982FF07D983F969108B840AB7B8DE6E1BC7761EA08208000022D055E1C342D39BB994BF708950A8CED96042502082080000229BDFDA00425A480DF7FBCEE49AB9DAF87CB5047000104108824F0FC89940DB98C26A0FB56296EF55359DBBFD46FD4F65A8751F3236E041040602D81C779AD955807817602BA07A8CCCDECED5ECF8DEBFD79943C7A77263E0410882F70E785DAD52697B6C3DBBD5E4A86FFB94A42B42380000208EC49E076DD53B6294DBD37EC4BA7FF6C5BEF5FEBF9D61254DC2AD75A97751040008168027F14CD08C6');
INSERT INTO "timing_histograms" VALUES(1,1,1,X'7801EDD6B10DC2400C0040400C90191804898A961D98892D28D8808286B1286852468AFCF1BF2F5522FDFBED73A4F7E7BCF310205044605FA44E6512204060A9C0EBB874A57504FA1570FFF7DB3B991320402052E01D195CEC6104CC11C3B45221040810203013980EB30FAF043616306F6DDC00C7132040A098C0C5C553ACE36DCAF55BB571760A01020408AC13B8ADDB6E77120173479246488300010204BA12787495AD64A305CC53D1C2E213204080402681BB8B2F533B86CDC56F366C6B1546800081AE059EA7AED3973C819202E6CA926D573401020102D7809842B613701FB6B37612010204088C27F09DC6AB494504B2099857B375443E040810F80BFC00B14D060A');
INSERT INTO "timing_histograms" VALUES(2,2,0,X'7801EDD6C10D02211000408D3116E1D3B7B1013BB218BBB003DFDA8B2D5880FF4BE0081C9183F177B0CBEDCE99B09FDBC68F0081CE04B6817E42EB8170CB040810E85EE075EEBE450D0E2830DA7D3F5ABF03FEA5B54C80402581C7A9D2C18E251011706F4770225BDC2238B6081020902170D967244921B0B040EEFD9E9BB770F98E2340800081950A5C772B2D5CD94D0A94CE25A5F94DA2288A000102049A1578375B99C27204427344683DE71D720810204080402F027717642F9F32A98FDA9FBBF6F9494D0A2240800001028902C74362A030020D09CCCD5B73FB0DB5A21402040810F8A3C0D71CF4477DAF2E15489D7752E34AEB914F80000102EB1278AEAB5CD54E0452EFF7D4B8C9F11E091020408000010204081020408000810E057EF42906AD');
CREATE TABLE workers (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	jobs INTEGER NOT NULL, 
	queue TEXT, 
	started_at BIGINT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	stopped_at BIGINT, 
	grace_ms BIGINT DEFAULT '0' NOT NULL, 
	problem TEXT
);
INSERT INTO "workers" VALUES(1,'sample:18376',1,NULL,1798913234124,1798913235310,1798913236183,17000,NULL);
INSERT INTO "workers" VALUES(2,'sample:18376',1,NULL,1798913236263,1798913237425,1798913238128,17000,NULL);
INSERT INTO "workers" VALUES(3,'sample:18376',1,NULL,1798913238246,1798913238330,1798913238380,17000,NULL);
CREATE UNIQUE INDEX images_path ON images (path, page);
CREATE INDEX results_camera ON results (camera, id) WHERE camera IS NOT NULL;
CREATE INDEX results_captured ON results (captured_at, id) WHERE captured_at IS NOT NULL;
CREATE INDEX results_cause ON results (cause, id) WHERE cause IS NOT NULL;
CREATE INDEX results_empty ON results (id) WHERE plate_count = 0;
CREATE INDEX results_failed ON results (id) WHERE cause IS NOT NULL;
CREATE INDEX results_latest ON results (id, plate_count) WHERE superseded IS NULL;
CREATE INDEX results_monochrome ON results (monochrome, id);
CREATE INDEX results_run ON results (run_id, id);
CREATE UNIQUE INDEX results_version ON results (image_id, configuration_id, version);
CREATE INDEX runs_open ON runs (id) WHERE finished_at IS NULL;
CREATE INDEX batches_leased ON batches (lease_expires_at) WHERE lease_expires_at IS NOT NULL;
CREATE INDEX batches_published ON batches (published_at) WHERE published_at IS NOT NULL;
CREATE INDEX batches_run ON batches (run_id, id);
CREATE INDEX detections_head ON detections (text_head, text_tail, result_id) WHERE text_head IS NOT NULL;
CREATE INDEX detections_score ON detections (score, result_id);
CREATE INDEX detections_tail ON detections (text_tail, text_head, result_id) WHERE text_tail IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('runs',3);
INSERT INTO "sqlite_sequence" VALUES('workers',3);
INSERT INTO "sqlite_sequence" VALUES('batches',5);
INSERT INTO "sqlite_sequence" VALUES('images',10);
INSERT INTO "sqlite_sequence" VALUES('results',10);
COMMIT;
