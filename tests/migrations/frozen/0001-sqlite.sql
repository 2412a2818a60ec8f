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
INSERT INTO "bank" VALUES('e440601cc2f6',1);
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
INSERT INTO "batches" VALUES(4,3,1,4,X'78018B8E56D22FC92DD02F4ECC2DC8492DD62DAC32CE344E8A4FD24F4ACCCBD6CFCB2F2AC9D037323032D13530D63530D54F2E2DD1CB2A4857D251B2343030B03234B7B4B034B034323637B3004233232363A5581DD28C2C294A4C4BCB4C861B6B6E6C8A6CAEA9998991A5B1812121736FACBFB1F166C78DE53736DD6C47B8D84C3F273F2F7D38E0518F0CB658D44FCD2D28A984A65B13734B230B94746B6E68616C6642303FE04AB77999E91925EFB74F707383DA6066686C68896A8381A1A9A19181526C2C008C6E6FE7',0,NULL,0,NULL,NULL,NULL,0,NULL);
INSERT INTO "batches" VALUES(5,3,1,1,X'78018B8E56D22FC92DD02F4ECC2DC8492DD62DAC32CE344E8A4FD24F4ACCCBD6BFB1FEC6C69B1D3796DFD874B35DDFC8C0C844D7C058D7C04CBF20313DB558AF24334D4947C9C4C8C0D4C0C2C2CAD0DCD2C2D2C0D2C8D8DCC2D4D8C2C4C2D4DC4C29361600D41F2013',0,NULL,0,NULL,NULL,NULL,0,NULL);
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
INSERT INTO "configurations" VALUES(1,'13040a066d63499e0de0be5ac955b5769f6b0cbc5339b1bfc03add59d3df4d64','0cde2f2eb51107e519e4d8772ec29146529d33ff244e4e33142627c87afd361d','1','{"method": "auto", "read": true, "max_pixels": 120000000, "tiling": {"halve_above": 200000, "max_level_pixels": 1000000, "coarsest": 64, "grey_levels": 1, "tile_size": 400, "overlap": 32}, "clustering": {"kernel": "gaussian", "bandwidths": [0.14], "span": 400, "contrast": 0.15, "sample_spacing": 9, "closing": 9, "min_area": 42, "coarse_min_area": 80}, "geometry": {"min_aspect": 1.2, "max_aspect": 12.0, "min_length": 11.0, "max_area": 1000000.0, "min_fill": 0.3, "max_roll": 60.0}, "edges": {"spread": 3.5, "faintest": 16, "min_density": 0.02, "max_density": 100.0}, "verifying": {"min_candidates": 8, "max_candidates": 48, "min_proposal": 0.15, "min_score": 0.5}}','{"pattern": "{camera}/%Y-%m-%d", "camera": null, "timezone": "Asia/Tehran", "timezone_assumed": false, "cameras": {}}');
INSERT INTO "configurations" VALUES(2,'138ef6c824c527de18c40440502e32a595ef9fb4edc5ccad131f3e78dd73f944','87288015a53f77a828de2c5eb44f0d62f3e851cfe938ec12d0f12deced2f5eaa','1','{"method": "auto", "read": false, "max_pixels": 120000000, "tiling": {"halve_above": 200000, "max_level_pixels": 1000000, "coarsest": 64, "grey_levels": 1, "tile_size": 400, "overlap": 32}, "clustering": {"kernel": "gaussian", "bandwidths": [0.14], "span": 400, "contrast": 0.15, "sample_spacing": 9, "closing": 9, "min_area": 42, "coarse_min_area": 80}, "geometry": {"min_aspect": 1.2, "max_aspect": 12.0, "min_length": 11.0, "max_area": 1000000.0, "min_fill": 0.3, "max_roll": 60.0}, "edges": {"spread": 3.5, "faintest": 16, "min_density": 0.02, "max_density": 100.0}, "verifying": {"min_candidates": 8, "max_candidates": 48, "min_proposal": 0.15, "min_score": 0.5}}','{"pattern": null, "camera": null, "timezone": "Etc/UTC", "timezone_assumed": true, "cameras": {}}');
INSERT INTO "configurations" VALUES(3,'261b022f9051ea2b29ec01c3abb138fb6a549022abec563ffe315f85b0664ce3','0453198446c1383e284632088ea4bf5d656e377674c2369648c899a4d5f0e150','1','{"method": "paper", "read": true, "max_pixels": 120000000, "tiling": {"halve_above": 1000000000, "max_level_pixels": 1100000, "coarsest": 800, "grey_levels": 0, "tile_size": 800, "overlap": 200}, "clustering": {"kernel": "gaussian", "bandwidths": [0.2], "span": 0, "contrast": 0.0, "sample_spacing": 8, "closing": 9, "min_area": 1000, "coarse_min_area": 1000}, "geometry": {"min_aspect": 2.0, "max_aspect": 7.0, "min_length": 0.0, "max_area": 60000.0, "min_fill": 0.6, "max_roll": 50.0}, "edges": {"spread": 0.5, "faintest": 0, "min_density": 0.2, "max_density": 0.4}, "verifying": {"min_candidates": 8, "max_candidates": 48, "min_proposal": 0.15, "min_score": 0.5}}','{"pattern": null, "camera": null, "timezone": "Etc/UTC", "timezone_assumed": true, "cameras": {}}');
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
INSERT INTO "daily_counts" VALUES(19787,'دروازه',4,0,6);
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
INSERT INTO "detections" VALUES(3,0,21422,1.0,0.9924,'58س','58س21422','[[598.5,431.7],[687.2,431.5],[687.7,450.9],[599.0,451.1]]','[["58س21432",0.0059]]');
INSERT INTO "detections" VALUES(3,1,87244,1.0,0.9964,'41ل','41ل87244','[[997.9,479.8],[1110.0,480.6],[1109.9,506.0],[998.1,505.2]]','[["41ل87243",0.0016],["41ل87234",0.001]]');
INSERT INTO "detections" VALUES(3,2,96510,0.9999,0.9969,'73ق','73ق96510','[[172.1,492.2],[297.0,492.0],[297.4,519.6],[173.0,519.8]]',NULL);
INSERT INTO "detections" VALUES(4,0,NULL,0.9606,NULL,NULL,NULL,'[[65.7,209.1],[357.0,144.2],[366.0,283.0],[72.8,349.0]]',NULL);
INSERT INTO "detections" VALUES(5,0,43120,1.0,0.9993,'87م','87م43120','[[435.2,570.8],[602.4,572.1],[602.4,607.7],[435.2,606.2]]',NULL);
INSERT INTO "detections" VALUES(6,0,52879,0.9999,0.999,'64ن','64ن52879','[[369.4,365.4],[479.1,315.3],[489.8,339.2],[380.2,389.4]]',NULL);
INSERT INTO "detections" VALUES(7,0,38211,1.0,0.999,'15الف','15الف38211','[[597.0,439.0],[689.4,439.3],[690.2,459.8],[597.8,459.6]]',NULL);
INSERT INTO "detections" VALUES(7,1,74933,0.9999,0.9978,'26ت','26ت74933','[[172.7,489.0],[295.3,488.9],[295.3,514.6],[173.2,514.7]]','[["26ت73933",0.001]]');
INSERT INTO "detections" VALUES(7,2,15666,0.9998,0.9941,'39پ','39پ15666','[[990.2,488.5],[1115.8,487.3],[1114.5,516.0],[989.4,517.2]]','[["49پ15666",0.003],["39پ15466",0.0011]]');
INSERT INTO "detections" VALUES(10,0,NULL,1.0,NULL,NULL,NULL,'[[598.5,431.7],[687.2,431.5],[687.7,450.9],[599.0,451.1]]',NULL);
INSERT INTO "detections" VALUES(10,1,NULL,1.0,NULL,NULL,NULL,'[[997.9,479.8],[1110.0,480.6],[1109.9,506.0],[998.1,505.2]]',NULL);
INSERT INTO "detections" VALUES(10,2,NULL,0.9999,NULL,NULL,NULL,'[[172.1,492.2],[297.0,492.0],[297.4,519.6],[173.0,519.8]]',NULL);
CREATE TABLE erasures (
	"key" BLOB NOT NULL, 
	CONSTRAINT erasures_pk PRIMARY KEY ("key")
)
 WITHOUT ROWID

;
INSERT INTO "erasures" VALUES(X'082CED8EB8E321023FBA8AAE731F6D4F');
CREATE TABLE images (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	page INTEGER NOT NULL, 
	path TEXT NOT NULL, 
	full_path TEXT
);
INSERT INTO "images" VALUES(1,0,'/tmp/samples-qz3i3b_b/bank/north/2024-03-05/cut.jpg',NULL);
INSERT INTO "images" VALUES(3,0,'/tmp/samples-qz3i3b_b/bank/north/2024-03-05/traffic.jpg',NULL);
INSERT INTO "images" VALUES(4,0,'/tmp/samples-qz3i3b_b/bank/دروازه/2024-03-06/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglongl3321d70a4eb12c1dd6e1b79d73afb732','/tmp/samples-qz3i3b_b/bank/دروازه/2024-03-06/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/empty.jpg');
INSERT INTO "images" VALUES(5,0,'/tmp/samples-qz3i3b_b/bank/دروازه/2024-03-06/night﷐FF.jpg',NULL);
INSERT INTO "images" VALUES(6,0,'/tmp/samples-qz3i3b_b/bank/دروازه/2024-03-06/pages.tif',NULL);
INSERT INTO "images" VALUES(7,1,'/tmp/samples-qz3i3b_b/bank/دروازه/2024-03-06/pages.tif',NULL);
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
INSERT INTO "results" VALUES(1,1,1798909242215,1,1709584200000,1,1,1,1,NULL,NULL,1,0,NULL,'9000:1798909237686866223','north','truncated','truncated: the JPEG data ends before the picture does','[null,null,null,null,null,null,null,null,null,null]');
INSERT INTO "results" VALUES(3,3,1798909242215,1,1709584200000,1,1,1,1,1280,720,1,3,0,'90735:1798909237656429301','north',NULL,NULL,'[30094,614,17623,1080,74,214,39080,9227,148,8751]');
INSERT INTO "results" VALUES(4,4,1798909242215,NULL,1709670600000,1,1,1,1,800,600,1,1,0,'47928:1798909237657183643','دروازه',NULL,NULL,'[1266,250,415,11191,150,140,317,13716,75,1469]');
INSERT INTO "results" VALUES(5,5,1798909242506,NULL,1709670600000,1,1,1,1,1028,1028,1,1,1,'61319:1798909237657015120','دروازه',NULL,NULL,'[17818,280,688,430,68,143,335,863,46,16900]');
INSERT INTO "results" VALUES(6,6,1798909242506,NULL,1709670600000,1,1,1,1,800,600,2,1,0,'4205088:1798909237853848576','دروازه',NULL,NULL,'[29681,327,495,810,84,243,380,11832,69,3416]');
INSERT INTO "results" VALUES(7,7,1798909242506,NULL,1709670600000,1,1,1,1,1280,720,2,3,0,'4205088:1798909237853848576','دروازه',NULL,NULL,'[99686,444,1067,13613,97,207,774,6906,151,1483]');
INSERT INTO "results" VALUES(8,1,1798909245557,NULL,NULL,2,2,2,2,NULL,NULL,1,0,NULL,'9000:1798909237686866223',NULL,'truncated','truncated: the JPEG data ends before the picture does','[null,null,null,null,null,null,null,null,null,null]');
INSERT INTO "results" VALUES(10,3,1798909245557,NULL,NULL,2,2,2,2,1280,720,1,3,0,'90735:1798909237656429301',NULL,NULL,NULL,'[49724,506,1028,1021,12397,860,23555,21831,248,null]');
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
INSERT INTO "runs" VALUES(1,1,'scan','["file:///tmp/samples-qz3i3b_b/bank"]','e4e721c3c4cf6895e4ab4e11e8540d9522c2835002157fbcfe40ee8f3629ba22',1,NULL,1798909238742,0,1798909238921,1798909242508,NULL,1,NULL,6,0,0,6,6,7,10,'{"truncated":1}',0.0,1798909242093,0);
INSERT INTO "runs" VALUES(2,2,'scan','["file:///tmp/samples-qz3i3b_b/bank/north"]','9e06362d0048784edb92319a606db6ba68b92f40cbc6247b6bbbd275ba7b6955',1,NULL,1798909242709,0,1798909242863,1798909245581,NULL,1,NULL,3,0,0,3,3,3,4,'{"truncated":1}',NULL,1798909242709,0);
INSERT INTO "runs" VALUES(3,3,'scan','["file:///tmp/samples-qz3i3b_b/bank"]','e4e721c3c4cf6895e4ab4e11e8540d9522c2835002157fbcfe40ee8f3629ba22',1,NULL,1798909245806,0,1798909245965,NULL,NULL,1,NULL,6,0,0,5,0,0,0,'{}',NULL,1798909245818,0);
CREATE TABLE sources (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	uri TEXT NOT NULL, 
	CONSTRAINT sources_pk PRIMARY KEY (id), 
	CONSTRAINT sources_key_unique UNIQUE ("key")
);
INSERT INTO "sources" VALUES(1,'file:///tmp/samples-qz3i3b_b/bank','file:///tmp/samples-qz3i3b_b/bank');
INSERT INTO "sources" VALUES(2,'file:///tmp/samples-qz3i3b_b/bank/north','file:///tmp/samples-qz3i3b_b/bank/north');
CREATE TABLE timing_histograms (
	run_id INTEGER NOT NULL, 
	worker_id INTEGER NOT NULL, 
	monochrome BOOLEAN NOT NULL, 
	histograms BLOB NOT NULL, 
	CONSTRAINT timing_histograms_pk PRIMARY KEY (run_id, worker_id, monochrome), 
	CONSTRAINT timing_histograms_run_id_fk FOREIGN KEY(run_id) REFERENCES runs (id), 
	CONSTRAINT timing_histograms_worker_id_fk FOREIGN KEY(worker_id) REFERENCES workers (id)
);
INSERT INTO "timing_histograms" VALUES(1,1,0,X'7801EDDCBDCDC2301080617E44C310ECC0082C43033512ABD05332050BD030052B44822A5274CAC596731763E7FD1AB01DDFCF934F712A76C7CD823F041040204660197351E79A55E7BBE55759871C5BE622160208D42DF0BE7A3DA9EA76A3BBB204B473529B2FABBBE9AACDFDB4E07E4D77AFC984C05C04EEFBB9744A9F1E02A173C97BDDA3A7926386BC4BEE8DDA114000010F81D7D9232A3111181690E7B51C0FEF0EAF5AC70B679CE60AEBBEACE34DA34016041040C04E607BB28B452404BC05E4B92DC76D7E6DBE5DAFF553F62DC7B5F64D5F08208040AA40C3833295EE2FF6C9DBA78DE5BC567CEC75DA7EE61140000104102849A05997542DB57A09C4BEFFC87F97D87D5E7513170104104000813102CFCF98DDEC45A05F407B3FD2E6FBA3E8B35671F40CF35AB1F2B48A332F7DBA4500819C02B747CEECE446A04C01EFF33E145F5B97F3725CA63655238000027E025F1E947EB88E91DBDB263F53535AC549CDCF3E04104000010472085C0E39B2921381BC02F2F700DBF7C0B15559C5D1EAF08EAFE5651E010410A855E0078F6A0B40');
INSERT INTO "timing_histograms" VALUES(1,1,1,X'7801EDD6BB0DC2400C00507E4330054320A819819190281902B1038BD1A789725162EC7BE990626C3F9F72FE3E371E020408CC12D8CE8A164C8000813881D7352EB7CC0408C40AD85F62FD652740205EE0E843183F844215384E8586A9150204087420F0D975D0A416D30BD8AFD28F5003040810F84B81B70BE62FE752BD28C7AEFA84F5478000811C02971C65AA7220608F1880F84980000102041A041E0D3142EA09D8ABEACD544704081020302E7073018E2379A359C0F16AA61348800001022B08DCF72B249182C04202F6AC8560FD2D0102043A113875D2679636DDEB5926A54E02040810A820703857E8420F04084C11B06F4FD1F22E010295057E109905B3');
INSERT INTO "timing_histograms" VALUES(2,2,0,X'7801EDD9CB0D824010005031C6A39E3DD98235D88C07BB30A1006BB30A3BF0A889571220CBC232FB3CEA329F374426E17DDF6E7C0810209043A0C911F4173357DC4CE50A4B8040C102A74FC1C5298D0081248152F68552EA48C27431010221058E97906D696A65029E93D30C8CE3348EA21020508F407BA8A7579DD623907B1FC81DBF9E49E994000102CB0AB4FB65F3CB4E6088C0D8BD63ECF92135384380000102F1045EDE8BC51B6A4747F6820E94C05F9977E0E16A8D00814905CEBB49C3091654A0D4E76AA97505BD0DB4458000817002CD2D5C4B1A22309B40D43D2C6A5FB3DD18121120B01A81C77335A52A9400814481BEFDA6EFF7C4F42E274080407102577F7CC5CD644C414B8F6FE9FC63AC9C25408000010204081020408000010204FE025F27C106BD');
CREATE TABLE workers (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	jobs INTEGER NOT NULL, 
	queue TEXT, 
	started_at BIGINT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	stopped_at BIGINT, 
	problem TEXT
);
INSERT INTO "workers" VALUES(1,'sample:20420',1,NULL,1798909238759,1798909242094,1798909242615,NULL);
INSERT INTO "workers" VALUES(2,'sample:20420',1,NULL,1798909242728,1798909244972,1798909245679,NULL);
INSERT INTO "workers" VALUES(3,'sample:20420',1,NULL,1798909245839,1798909245935,1798909246009,NULL);
CREATE UNIQUE INDEX images_path ON images (path, page);
CREATE INDEX results_camera ON results (camera, id) WHERE camera IS NOT NULL;
CREATE INDEX results_captured ON results (captured_at, id) WHERE captured_at IS NOT NULL;
CREATE INDEX results_cause ON results (cause, id) WHERE cause IS NOT NULL;
CREATE INDEX results_empty ON results (id) WHERE plate_count = 0;
CREATE INDEX results_failed ON results (id) WHERE cause IS NOT NULL;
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
