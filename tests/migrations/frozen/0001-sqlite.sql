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
INSERT INTO "bank" VALUES('d284841aad2f',1);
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
INSERT INTO "batches" VALUES(4,3,1,4,X'78018B8E56D22FC92DD02F4ECC2DC8492DD6ADCAA88C3749CE48D44F4ACCCBD6CFCB2F2AC9D037323032D13530D63530D54F2E2DD1CB2A4857D251B2343030B03234B7B4343033333432B63434373430333533568AD521CDC892A2C4B4B4CC64B8B1E6C6A628E69A9918585858981332F7C6FA1B1B6F76DC587E63D3CD76848BCDF473F2F3D287031EF5C8608B45FDD4DC82924A68BA3531B734B2404DB796C6C0BC61406EBACDCB4CCF2879BF7D829B1BD406334363434B541BCCCD0C2D2C2D94626301C9C870D1',0,NULL,0,NULL,NULL,NULL,0,NULL);
INSERT INTO "batches" VALUES(5,3,1,1,X'78018B8E56D22FC92DD02F4ECC2DC8492DD6ADCAA88C3749CE48D44F4ACCCBD6BFB1FEC6C69B1D3796DFD874B35DDFC8C0C844D7C058D7C04CBF20313DB558AF24334D4947C9C4C8C0D4C0C2C2CAD0DCD2D2C0CCCCD0C8D8D2D8D002884D4D95626301E5B2203B',0,NULL,0,NULL,NULL,NULL,0,NULL);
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
INSERT INTO "configurations" VALUES(1,'07e26190231b2a4f61bf887e4666d4bdd1926c5b124b2981ded7d3557b09282e','f3d55f01e264a62ab2e655317409e74287d420fc4d96a06bcca9e598cb5252c4','1','{"method": "auto", "read": true, "max_pixels": 120000000, "tiling": {"halve_above": 200000, "max_level_pixels": 1300000, "coarsest": 64, "grey_levels": 3, "tile_size": 400, "overlap": 32}, "clustering": {"kernel": "gaussian", "bandwidths": [0.125], "second_bandwidth": 0.07, "span": 800, "contrast": 0.22, "sample_spacing": 26, "closing": 7, "min_area": 40, "coarse_min_area": 90}, "geometry": {"min_aspect": 1.3, "max_aspect": 12.0, "min_length": 11.0, "max_area": 1000000.0, "min_fill": 0.45, "max_roll": 60.0}, "edges": {"spread": 3.5, "min_threshold": 24, "max_threshold": 48, "min_density": 0.15, "max_density": 100.0}, "verifying": {"min_candidates": 8, "max_candidates": 192, "min_proposal": 0.2, "min_width": 28.0, "min_score": 0.5}}','{"pattern": "{camera}/%Y-%m-%d", "camera": null, "timezone": "Asia/Tehran", "timezone_assumed": false, "cameras": {}}');
INSERT INTO "configurations" VALUES(2,'c1a69fae258dcb4456dac771b20178e7b2c6d8c66597bd3a1f64213ab0a933d7','c3c45f37a260b72493e871e53a6dc9005adec8ec1de7e373d89aa2826e39dfda','1','{"method": "auto", "read": false, "max_pixels": 120000000, "tiling": {"halve_above": 200000, "max_level_pixels": 1300000, "coarsest": 64, "grey_levels": 3, "tile_size": 400, "overlap": 32}, "clustering": {"kernel": "gaussian", "bandwidths": [0.125], "second_bandwidth": 0.07, "span": 800, "contrast": 0.22, "sample_spacing": 26, "closing": 7, "min_area": 40, "coarse_min_area": 90}, "geometry": {"min_aspect": 1.3, "max_aspect": 12.0, "min_length": 11.0, "max_area": 1000000.0, "min_fill": 0.45, "max_roll": 60.0}, "edges": {"spread": 3.5, "min_threshold": 24, "max_threshold": 48, "min_density": 0.15, "max_density": 100.0}, "verifying": {"min_candidates": 8, "max_candidates": 192, "min_proposal": 0.2, "min_width": 28.0, "min_score": 0.5}}','{"pattern": null, "camera": null, "timezone": "Etc/UTC", "timezone_assumed": true, "cameras": {}}');
INSERT INTO "configurations" VALUES(3,'af7eb34c0d1291b0963e3a52d3de6a8b09c201960a97f5481a82c924e4a32d7a','97b1ec38408571537870765295239a16683171f03a09f5c0e3c284c28f397f90','1','{"method": "paper", "read": true, "max_pixels": 120000000, "tiling": {"halve_above": 1000000000, "max_level_pixels": 1100000, "coarsest": 800, "grey_levels": 0, "tile_size": 800, "overlap": 200}, "clustering": {"kernel": "gaussian", "bandwidths": [0.2], "second_bandwidth": 0.0, "span": 0, "contrast": 0.0, "sample_spacing": 8, "closing": 9, "min_area": 1000, "coarse_min_area": 1000}, "geometry": {"min_aspect": 2.3, "max_aspect": 6.5, "min_length": 0.0, "max_area": 60000.0, "min_fill": 0.7, "max_roll": 50.0}, "edges": {"spread": 0.5, "min_threshold": 0, "max_threshold": 1020, "min_density": 0.2, "max_density": 0.4}, "verifying": {"min_candidates": 8, "max_candidates": 192, "min_proposal": 0.2, "min_width": 28.0, "min_score": 0.5}}','{"pattern": null, "camera": null, "timezone": "Etc/UTC", "timezone_assumed": true, "cameras": {}}');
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
INSERT INTO "detections" VALUES(3,0,21422,1.0,0.9968,'58س','58س21422','[598.8,430.4,689.2,430.2,689.0,451.3,598.7,451.5]','[["58س21432",0.0016]]');
INSERT INTO "detections" VALUES(3,1,87244,1.0,0.999,'41ل','41ل87244','[997.6,478.6,1112.9,477.9,1112.1,506.9,996.8,507.6]',NULL);
INSERT INTO "detections" VALUES(3,2,96510,1.0,0.9996,'73ق','73ق96510','[170.2,491.9,297.5,491.7,296.7,520.2,169.5,520.6]',NULL);
INSERT INTO "detections" VALUES(5,0,43120,1.0,0.9995,'87م','87م43120','[441.6,571.2,605.2,570.9,603.9,606.7,440.4,607.0]',NULL);
INSERT INTO "detections" VALUES(6,0,52879,1.0,0.9994,'64ن','64ن52879','[365.7,366.3,481.8,311.5,493.7,339.3,377.7,394.1]',NULL);
INSERT INTO "detections" VALUES(7,0,74933,1.0,0.9988,'26ت','26ت74933','[172.1,487.1,296.9,487.5,297.0,517.5,172.3,517.1]',NULL);
INSERT INTO "detections" VALUES(7,1,38211,1.0,0.9989,'15الف','15الف38211','[593.5,438.2,691.2,437.9,692.5,460.3,595.1,460.8]',NULL);
INSERT INTO "detections" VALUES(7,2,15666,1.0,0.9985,'39پ','39پ15666','[985.8,486.9,1116.0,485.5,1114.4,516.9,984.3,518.3]',NULL);
INSERT INTO "detections" VALUES(10,0,NULL,1.0,NULL,NULL,NULL,'[598.8,430.4,689.2,430.2,689.0,451.3,598.7,451.5]',NULL);
INSERT INTO "detections" VALUES(10,1,NULL,1.0,NULL,NULL,NULL,'[997.6,478.6,1112.9,477.9,1112.1,506.9,996.8,507.6]',NULL);
INSERT INTO "detections" VALUES(10,2,NULL,1.0,NULL,NULL,NULL,'[170.2,491.9,297.5,491.7,296.7,520.2,169.5,520.6]',NULL);
CREATE TABLE erasures (
	"key" BLOB NOT NULL, 
	CONSTRAINT erasures_pk PRIMARY KEY ("key")
)
 WITHOUT ROWID

;
INSERT INTO "erasures" VALUES(X'3C4A99A984113E4D1B7853DA6F2E2A97');
CREATE TABLE images (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	page INTEGER NOT NULL, 
	path TEXT NOT NULL, 
	full_path TEXT
);
INSERT INTO "images" VALUES(1,0,'/tmp/samples-zhy_4cha/bank/north/2024-03-05/cut.jpg',NULL);
INSERT INTO "images" VALUES(3,0,'/tmp/samples-zhy_4cha/bank/north/2024-03-05/traffic.jpg',NULL);
INSERT INTO "images" VALUES(4,0,'/tmp/samples-zhy_4cha/bank/دروازه/2024-03-06/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglongl2c069e8d1f442fdfbed47cb8ad494900','/tmp/samples-zhy_4cha/bank/دروازه/2024-03-06/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/empty.jpg');
INSERT INTO "images" VALUES(5,0,'/tmp/samples-zhy_4cha/bank/دروازه/2024-03-06/night﷐FF.jpg',NULL);
INSERT INTO "images" VALUES(6,0,'/tmp/samples-zhy_4cha/bank/دروازه/2024-03-06/pages.tif',NULL);
INSERT INTO "images" VALUES(7,1,'/tmp/samples-zhy_4cha/bank/دروازه/2024-03-06/pages.tif',NULL);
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
INSERT INTO "results" VALUES(1,1,1799066124805,1,1709584200000,1,1,1,1,NULL,NULL,1,0,NULL,'9000:1799066123917106563','north','truncated','truncated: the JPEG data ends before the picture does','[null,null,null,null,null,null,null,null,null,null]');
INSERT INTO "results" VALUES(3,3,1799066124805,1,1709584200000,1,1,1,1,1280,720,1,3,0,'90735:1799066123916408887','north',NULL,NULL,'[2.058,1.084,0.881,0.9,0.035,0.245,1.09,1.278,0.126,2.129]');
INSERT INTO "results" VALUES(4,4,1799066124805,NULL,1709670600000,1,1,1,1,800,600,1,0,0,'47928:1799066123916939060','دروازه',NULL,NULL,'[1.179,0.615,1.771,0.964,0.027,0.226,0.645,1.896,0.065,0.009]');
INSERT INTO "results" VALUES(5,5,1799066124845,NULL,1709670600000,1,1,1,1,1028,1028,1,1,1,'61319:1799066123916761898','دروازه',NULL,NULL,'[1.511,0.186,0.789,0.689,0.014,0.403,0.449,0.46,0.049,0.709]');
INSERT INTO "results" VALUES(6,6,1799066124845,NULL,1709670600000,1,1,1,1,800,600,2,1,0,'4205088:1799066123931893155','دروازه',NULL,NULL,'[7.69,0.221,0.372,0.609,0.015,0.126,0.353,0.774,0.06,0.725]');
INSERT INTO "results" VALUES(7,7,1799066124845,NULL,1709670600000,1,1,1,1,1280,720,2,3,0,'4205088:1799066123931893155','دروازه',NULL,NULL,'[7.077,0.364,0.701,0.788,0.016,0.162,0.537,1.113,0.134,2.074]');
INSERT INTO "results" VALUES(8,1,1799066125543,NULL,NULL,2,2,2,2,NULL,NULL,1,0,NULL,'9000:1799066123917106563',NULL,'truncated','truncated: the JPEG data ends before the picture does','[null,null,null,null,null,null,null,null,null,null]');
INSERT INTO "results" VALUES(10,3,1799066125543,NULL,NULL,2,2,2,2,1280,720,1,3,0,'90735:1799066123916408887',NULL,NULL,NULL,'[2.02,1.059,0.936,0.918,0.018,0.257,1.067,1.303,0.127,null]');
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
INSERT INTO "runs" VALUES(1,1,'scan','["file:///tmp/samples-zhy_4cha/bank"]','3e44db49ee536ac544ce8315890623c70b51f9cdd49b2de3440583641bdd6f9a',1,NULL,1799066124131,0,1799066124164,1799066124846,NULL,1,NULL,6,0,0,6,6,7,9,'{"truncated":1}',NULL,1799066124134,0);
INSERT INTO "runs" VALUES(2,2,'scan','["file:///tmp/samples-zhy_4cha/bank/north"]','a8fdcc666a1a8a30da5ad77b520a1ac94c380b60fa1356e78722459c6bc7ab37',1,NULL,1799066124880,0,1799066124910,1799066125546,NULL,1,NULL,3,0,0,3,3,3,4,'{"truncated":1}',NULL,1799066124881,0);
INSERT INTO "runs" VALUES(3,3,'scan','["file:///tmp/samples-zhy_4cha/bank"]','3e44db49ee536ac544ce8315890623c70b51f9cdd49b2de3440583641bdd6f9a',1,NULL,1799066125588,0,1799066125620,NULL,NULL,1,NULL,6,0,0,5,0,0,0,'{}',NULL,1799066125589,0);
CREATE TABLE sources (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	uri TEXT NOT NULL, 
	CONSTRAINT sources_pk PRIMARY KEY (id), 
	CONSTRAINT sources_key_unique UNIQUE ("key")
);
INSERT INTO "sources" VALUES(1,'file:///tmp/samples-zhy_4cha/bank','file:///tmp/samples-zhy_4cha/bank');
INSERT INTO "sources" VALUES(2,'file:///tmp/samples-zhy_4cha/bank/north','file:///tmp/samples-zhy_4cha/bank/north');
CREATE TABLE timing_histograms (
	run_id INTEGER NOT NULL, 
	worker_id INTEGER NOT NULL, 
	monochrome BOOLEAN NOT NULL, 
	histograms BLOB NOT NULL, 
	CONSTRAINT timing_histograms_pk PRIMARY KEY (run_id, worker_id, monochrome), 
	CONSTRAINT timing_histograms_run_id_fk FOREIGN KEY(run_id) REFERENCES runs (id), 
	CONSTRAINT timing_histograms_worker_id_fk FOREIGN KEY(worker_id) REFERENCES workers (id)
);
INSERT INTO "timing_histograms" VALUES(1,1,0,X'7801EDD9B16DC330108561392E1D04EE0C7B9CB4E93243464897325365858CE1193C806104AF39E081224309A4F8A739907747919F8088802F3F137F0820D088C02EEC238E437A525ED1E5E33C6304104000813F81F7372410D8AE80EE078AB9272DEDCB7D8EABD7F3155D1DF308208000026502D743591F5D630BE47E9773EBA5EBFADC7CAA4F79220208208000020F81D7230E082C2FE0EE2D6EDEEDC8D5BB79B78E9BAFB58E5B9F790410400081B604BE5EDADA0FBB194B2075EF70F938AFB1E2588A9C1601041040A054E0B3B471903E7D5715DDB1633E8E635F2A1FEB1923800002082080407D81EF7DFD3559B17D81780F4B8DE38954AF18F38C114000010410E841E0E3B9875DB2C7DE05E6DE979ECC41E7F6AB3DB75E7D440410400081B1048EE7B1CECB69B72130F79EA3BA18530AAA4FD5914700010410E85BE0977FF85DBD40BDAE18730FF1DFFEDCE7518F0002082080408B02B7538BBBAABF277DF7EBAFCC8A6B0A94BEC7D23EF73BDD9A67E6590820800002CB09DC01208606D9');
INSERT INTO "timing_histograms" VALUES(1,1,1,X'7801EDDB3B0EC2301004503EA2A58283704E4A4E424B4741977B700D04B451AA58F1661E65901CCF1B4BDE26D7D3C68F00818504B60BBDD76B09102040E02FF03E9020902B600EC9ED5E720204087C051E18084C0898132670FC4580000102E505CEFBF211040814309F05962E320102041A08DC770D16B524819905CC3D33835A8E000102047E02470EA302EEDD51160F0910204080C0AA046E2EFC55F5D97B18C7ADF786EC8F00010259024F175356E19DA575FC3A2BC476081020102630B888C21AEF2BAEE3D7571F764380008134814B5AE02279CD07458AB24D02040810282DF0F2BD58E9FED2366F3E4C6B5C5E020408B415F8004D1B0645');
INSERT INTO "timing_histograms" VALUES(2,2,0,X'7801EDDAB10DC23010004028A04062114A8660010660021A6A1660296AC6A221452A3BF12BB1CDA58922BFDFFE73E12F72396F3C0408AC24B0CD5C37372E339D3002040810F809BC8E2808FC9F40AAAF488DFF9F988A091020D0A7C07DDF675DAA6A5BA0B40F299DDFB69EDD1320408040AEC063971B298E40BC4054BF129527BE421909102040A066819B3EA8E6E3E97E6F51FD4B549EEEC11548800001022381D3E8CB474A2075DFA6C653F98D13204080000102CB093C5DDCCB6157B452F4B147E7AB88CA5608102040A06381ABFFA43B3EDD764B2BEDAB4AE7B72B67E7040810203045E07D98122D9640DB02437F34BCDBAEC6EE09102040A054E0539AC0FC5505E6DEE773E7AD5AACC50910204080000102040810204080008110812FE41B0501');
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
INSERT INTO "workers" VALUES(1,'sample:13620',1,NULL,1799066124135,1799066124157,1799066124864,17000,NULL);
INSERT INTO "workers" VALUES(2,'sample:13620',1,NULL,1799066124882,1799066124903,1799066125565,17000,NULL);
INSERT INTO "workers" VALUES(3,'sample:13620',1,NULL,1799066125592,1799066125614,1799066125629,17000,NULL);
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
