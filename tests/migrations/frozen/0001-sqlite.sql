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
INSERT INTO "bank" VALUES('a2602346f8ab',1);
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
INSERT INTO "batches" VALUES(4,3,1,4,X'7801ED92BB0DC230144577714DF0E7D9CF3103B04494228124FCE258C414B000946C4189A06195640A56A041A054082A84286E7BEE7BBA278A08F5A5A37552BA455607F56C9366761CD234B1736AABA59F50C1840C18044CD1D1CAF767AE203D62186303AE8D6108A0B4E26814A24212F7DE43FA6592E7D3D103AB4175B80A30940C5E719B63736A77CDA139B7DBE7C54817952D7E21FF47BE6D459A95CEAFEFDE4A6D44D8F116358790F34FBDB5D362E2AF97FD70786F400EDC741B40722D1489E31B773170FD',0,NULL,0,NULL,NULL,NULL,0,NULL);
INSERT INTO "batches" VALUES(5,3,1,1,X'78018B8E56D22FC92DD02F4ECC2DC8492DD62DCEAA4A4ACD4BB1D04F4ACCCBD6BFB1FEC6C69B1D3796DFD874B35DDFC8C0C844D7C058D7C04CBF20313DB558AF24334D4947C9C4C8C0D4C0C2C2CAD0DCD2D2C0CCD8D8D4DCD4D8CC00489B9828C5C60200EA262044',0,NULL,0,NULL,NULL,NULL,0,NULL);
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
INSERT INTO "configurations" VALUES(1,'e9239f18e9240fb1dce63eecc5bffeb596ebccbf966cfe2576eefed8a8d6b613','fd6f96a1f6be4adf8787857676b570592a991a9f949a51f18d84a4f8834523ce','1','{"method": "auto", "read": true, "max_pixels": 120000000, "tiling": {"halve_above": 200000, "max_level_pixels": 1300000, "coarsest": 64, "grey_levels": 2, "tile_size": 400, "overlap": 32}, "clustering": {"kernel": "gaussian", "bandwidths": [0.16], "second_bandwidth": 0.1, "span": 400, "contrast": 0.15, "sample_spacing": 10, "closing": 9, "min_area": 42, "coarse_min_area": 80}, "geometry": {"min_aspect": 1.2, "max_aspect": 12.0, "min_length": 11.0, "max_area": 1000000.0, "min_fill": 0.38, "max_roll": 60.0}, "edges": {"spread": 3.5, "min_threshold": 24, "max_threshold": 48, "min_density": 0.2, "max_density": 100.0}, "verifying": {"min_candidates": 8, "max_candidates": 192, "min_proposal": 0.2, "min_width": 28.0, "min_score": 0.5}}','{"pattern": "{camera}/%Y-%m-%d", "camera": null, "timezone": "Asia/Tehran", "timezone_assumed": false, "cameras": {}}');
INSERT INTO "configurations" VALUES(2,'40b2a4d5d7a7745d29d0019f6b3409b829c65c5dd10065b982513373eadd9be4','eb3da424cdd312742f9194089123de14435b21b1fa497bfdefec2e080d6966f2','1','{"method": "auto", "read": false, "max_pixels": 120000000, "tiling": {"halve_above": 200000, "max_level_pixels": 1300000, "coarsest": 64, "grey_levels": 2, "tile_size": 400, "overlap": 32}, "clustering": {"kernel": "gaussian", "bandwidths": [0.16], "second_bandwidth": 0.1, "span": 400, "contrast": 0.15, "sample_spacing": 10, "closing": 9, "min_area": 42, "coarse_min_area": 80}, "geometry": {"min_aspect": 1.2, "max_aspect": 12.0, "min_length": 11.0, "max_area": 1000000.0, "min_fill": 0.38, "max_roll": 60.0}, "edges": {"spread": 3.5, "min_threshold": 24, "max_threshold": 48, "min_density": 0.2, "max_density": 100.0}, "verifying": {"min_candidates": 8, "max_candidates": 192, "min_proposal": 0.2, "min_width": 28.0, "min_score": 0.5}}','{"pattern": null, "camera": null, "timezone": "Etc/UTC", "timezone_assumed": true, "cameras": {}}');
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
INSERT INTO "detections" VALUES(3,0,21422,1.0,0.9981,'58س','58س21422','[[599.0,430.5],[689.3,430.1],[689.1,451.4],[598.9,451.9]]',NULL);
INSERT INTO "detections" VALUES(3,1,87244,1.0,0.999,'41ل','41ل87244','[[997.6,478.6],[1112.9,477.9],[1112.1,506.9],[996.8,507.6]]',NULL);
INSERT INTO "detections" VALUES(3,2,96510,1.0,0.9996,'73ق','73ق96510','[[175.2,492.0],[297.9,490.9],[298.2,520.1],[175.4,521.2]]',NULL);
INSERT INTO "detections" VALUES(5,0,43120,1.0,0.9998,'87م','87م43120','[[437.8,571.1],[603.7,571.1],[603.7,607.8],[438.1,607.8]]',NULL);
INSERT INTO "detections" VALUES(6,0,52879,1.0,0.9993,'64ن','64ن52879','[[363.1,366.8],[481.8,311.7],[493.1,339.1],[374.5,394.3]]',NULL);
INSERT INTO "detections" VALUES(7,0,38211,1.0,0.9991,'15الف','15الف38211','[[594.6,438.0],[692.7,437.6],[692.8,460.5],[594.9,461.0]]',NULL);
INSERT INTO "detections" VALUES(7,1,15666,1.0,0.9984,'39پ','39پ15666','[[991.7,486.5],[1115.7,486.0],[1115.4,517.9],[991.5,518.4]]',NULL);
INSERT INTO "detections" VALUES(7,2,74933,1.0,0.9979,'26ت','26ت74933','[[171.3,486.8],[297.0,486.6],[296.2,516.9],[170.6,517.1]]',NULL);
INSERT INTO "detections" VALUES(10,0,NULL,1.0,NULL,NULL,NULL,'[[599.0,430.5],[689.3,430.1],[689.1,451.4],[598.9,451.9]]',NULL);
INSERT INTO "detections" VALUES(10,1,NULL,1.0,NULL,NULL,NULL,'[[997.6,478.6],[1112.9,477.9],[1112.1,506.9],[996.8,507.6]]',NULL);
INSERT INTO "detections" VALUES(10,2,NULL,1.0,NULL,NULL,NULL,'[[175.2,492.0],[297.9,490.9],[298.2,520.1],[175.4,521.2]]',NULL);
CREATE TABLE erasures (
	"key" BLOB NOT NULL, 
	CONSTRAINT erasures_pk PRIMARY KEY ("key")
)
 WITHOUT ROWID

;
INSERT INTO "erasures" VALUES(X'5B783504B1B920B0650F8DC959FDD605');
CREATE TABLE images (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	page INTEGER NOT NULL, 
	path TEXT NOT NULL, 
	full_path TEXT
);
INSERT INTO "images" VALUES(1,0,'/tmp/samples-sjzbend8/bank/north/2024-03-05/cut.jpg',NULL);
INSERT INTO "images" VALUES(3,0,'/tmp/samples-sjzbend8/bank/north/2024-03-05/traffic.jpg',NULL);
INSERT INTO "images" VALUES(4,0,'/tmp/samples-sjzbend8/bank/دروازه/2024-03-06/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglongl0d2d9fea5de4c619d6c863a9607c754d','/tmp/samples-sjzbend8/bank/دروازه/2024-03-06/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/empty.jpg');
INSERT INTO "images" VALUES(5,0,'/tmp/samples-sjzbend8/bank/دروازه/2024-03-06/night﷐FF.jpg',NULL);
INSERT INTO "images" VALUES(6,0,'/tmp/samples-sjzbend8/bank/دروازه/2024-03-06/pages.tif',NULL);
INSERT INTO "images" VALUES(7,1,'/tmp/samples-sjzbend8/bank/دروازه/2024-03-06/pages.tif',NULL);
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
INSERT INTO "results" VALUES(1,1,1799063358831,1,1709584200000,1,1,1,1,NULL,NULL,1,0,NULL,'9000:1799063357516956656','north','truncated','truncated: the JPEG data ends before the picture does','[null,null,null,null,null,null,null,null,null,null]');
INSERT INTO "results" VALUES(3,3,1799063358831,1,1709584200000,1,1,1,1,1280,720,1,3,0,'90735:1799063357515368403','north',NULL,NULL,'[2.012,2.672,1.557,0.917,0.018,0.5,2.141,2.098,0.139,2.022]');
INSERT INTO "results" VALUES(4,4,1799063358831,NULL,1709670600000,1,1,1,1,800,600,1,0,0,'47928:1799063357516713811','دروازه',NULL,NULL,'[1.182,0.627,1.697,1.079,0.026,0.222,0.564,1.914,0.056,0.008]');
INSERT INTO "results" VALUES(5,5,1799063358892,NULL,1709670600000,1,1,1,1,1028,1028,1,1,1,'61319:1799063357516341725','دروازه',NULL,NULL,'[1.578,0.168,0.828,0.504,0.013,0.154,0.194,0.456,0.047,0.844]');
INSERT INTO "results" VALUES(6,6,1799063358892,NULL,1709670600000,1,1,1,1,800,600,2,1,0,'4205088:1799063357536033544','دروازه',NULL,NULL,'[18.11,0.252,0.58,0.695,0.02,0.14,0.426,0.73,0.069,0.801]');
INSERT INTO "results" VALUES(7,7,1799063358892,NULL,1709670600000,1,1,1,1,1280,720,2,3,0,'4205088:1799063357536033544','دروازه',NULL,NULL,'[18.494,0.391,1.085,0.656,0.016,0.178,0.544,1.513,0.144,2.038]');
INSERT INTO "results" VALUES(8,1,1799063359569,NULL,NULL,2,2,2,2,NULL,NULL,1,0,NULL,'9000:1799063357516956656',NULL,'truncated','truncated: the JPEG data ends before the picture does','[null,null,null,null,null,null,null,null,null,null]');
INSERT INTO "results" VALUES(10,3,1799063359569,NULL,NULL,2,2,2,2,1280,720,1,3,0,'90735:1799063357515368403',NULL,NULL,NULL,'[2.032,1.074,1.218,0.741,0.016,0.275,0.957,1.445,0.124,null]');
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
INSERT INTO "runs" VALUES(1,1,'scan','["file:///tmp/samples-sjzbend8/bank"]','fbae28b428ea93a29b9a41554f1576b4476928a8e11cc5eff60e3a8073144ff7',1,NULL,1799063357723,0,1799063357756,1799063358892,NULL,1,NULL,6,0,0,6,6,7,9,'{"truncated":1}',NULL,1799063357725,0);
INSERT INTO "runs" VALUES(2,2,'scan','["file:///tmp/samples-sjzbend8/bank/north"]','1d40fd124eaad5210d6424b3bda3bbc495a3c27cf66e77272a55281dd5cf7063',1,NULL,1799063358926,0,1799063358954,1799063359572,NULL,1,NULL,3,0,0,3,3,3,4,'{"truncated":1}',NULL,1799063358927,0);
INSERT INTO "runs" VALUES(3,3,'scan','["file:///tmp/samples-sjzbend8/bank"]','fbae28b428ea93a29b9a41554f1576b4476928a8e11cc5eff60e3a8073144ff7',1,NULL,1799063359617,0,1799063359646,NULL,NULL,1,NULL,6,0,0,5,0,0,0,'{}',NULL,1799063359619,0);
CREATE TABLE sources (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	uri TEXT NOT NULL, 
	CONSTRAINT sources_pk PRIMARY KEY (id), 
	CONSTRAINT sources_key_unique UNIQUE ("key")
);
INSERT INTO "sources" VALUES(1,'file:///tmp/samples-sjzbend8/bank','file:///tmp/samples-sjzbend8/bank');
INSERT INTO "sources" VALUES(2,'file:///tmp/samples-sjzbend8/bank/north','file:///tmp/samples-sjzbend8/bank/north');
CREATE TABLE timing_histograms (
	run_id INTEGER NOT NULL, 
	worker_id INTEGER NOT NULL, 
	monochrome BOOLEAN NOT NULL, 
	histograms BLOB NOT NULL, 
	CONSTRAINT timing_histograms_pk PRIMARY KEY (run_id, worker_id, monochrome), 
	CONSTRAINT timing_histograms_run_id_fk FOREIGN KEY(run_id) REFERENCES runs (id), 
	CONSTRAINT timing_histograms_worker_id_fk FOREIGN KEY(worker_id) REFERENCES workers (id)
);
INSERT INTO "timing_histograms" VALUES(1,1,0,X'7801EDDC3D12413110C0718C5EC12B29DD40EB2C9CC0D9DC47A1D41857308A6D766649F276E525F3D76412C97EFC0C2F95D7693EE3850002D314F0FA76A6C6592886D473EA1853041040A01981E1DA4CA9148A40B640E973BCF45C6E81FFCA63D5A5EF3DD63ED6114000815E051E9B5E3BA3AF7F08E43EC7A3F7A7F69C5B878E3BF6BC8EC71C01041040A08EC073A89397AC087C13B0EE19D6BA8E95BB2F75BFCEC31C01041040A06D81FDAAEDFAA9BE2F01EB3E22EB32EAAEF5BA9EEBFDCC114000010410F8085C60481290E7AA1EADC3B24FDED773596744000104104000817A02B765BDDC649E8E80754FD3EB3297D1AB03EF785E75110701041040A06F81DDBAEFFEE86E9A02D6BD47D665F4AABE345EE939AFBA898300020820102B70DEC6C6273A029E02A5F712EBDCAF75EB7DCF9E888500020820504FE0CE0F7D3DFC8CCCD6C7E4F5FF2F5E71325A622B020820800002D5050EC7EA25841660DD1F4293123C5C20FA7395F83286373432412B758E6C93E308208080BBC01BE6AA07D3');
INSERT INTO "timing_histograms" VALUES(1,1,1,X'7801EDDBB10DC23010055010121D0D63D0B000233021135033021523A5A44DE193A248B1E2BB972AB249ECFF2E92AFE1733DB80810E82C70ECBC9EE508102040A02D703BB7C78D12A820A01FA9506519091020100BBCE329338505F407858B2F3A0102040A093C4E85C28A9A4E40BF96AEA402112040A0ABC0E420E9EA6DB1B680CFB0ED629400010204B615B86CFBFAE1DEEE3C1EAE64364C8000010204560BBC563FE9C18C02FAC08C5595890001020422816F34619CC04C407F34C3704B8000010269047E0EB834B51C3188CF6FC4AAD933010204F208DCF3444995447F90AA9CC210204080C04E059EFE37BFD3CAD8D61201FDE21225BF214080008148E00FF5700590');
INSERT INTO "timing_histograms" VALUES(2,2,0,X'7801EDDABB0DC2301000502221A0600C0660225642A26009C66088AC43EF2A393B8E8D5FBA44B9DF4BE12BF2B91F5C04085412988275A271C172C2081020308CC07C1D6654830E2CB0768F58FBFEC0B44627408040D702AF53D7ED6BFECF05A2FB4834EECF398D478000010289C0FB9C3C704BA06181E87E138D6B98426B040810205040E0712C90440A020B0572F791DCF8856D7A8D000102040611B80D3267EE98E9F99BDEE7E6174F800001020408D417783AD0EBA33750B1F4672F9DAF01222D10204080C0000293FFA407F8CAFD8D18DDABA271FD09E998000102044A08CC971259E420B08F4074EF89C6ED33A5AA04081020B095C077ABC4F25611889EE7D1B82A4329428000010204081020408000010204086C2AF003102605C7');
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
INSERT INTO "workers" VALUES(1,'sample:7336',1,NULL,1799063357727,1799063358765,1799063358912,17000,NULL);
INSERT INTO "workers" VALUES(2,'sample:7336',1,NULL,1799063358930,1799063358949,1799063359594,17000,NULL);
INSERT INTO "workers" VALUES(3,'sample:7336',1,NULL,1799063359621,1799063359640,1799063359655,17000,NULL);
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
