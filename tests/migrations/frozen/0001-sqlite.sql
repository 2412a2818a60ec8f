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
INSERT INTO "bank" VALUES('9ec9e905beb3',1);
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
INSERT INTO "batches" VALUES(4,3,1,4,X'7801ED93B10DC230104577719DE0B37DB63103B04414A1108504421C8B988209A0640B4A040DAB842958010A044A85A04288E2DAF7FFE9DE4511A1BE72B4492A37CF9AB0CC2A5794E9888E135B525B2F7C4139700C41842069BAF4BD99CB49400C000C983606142248859A73CD789FC4C17B48BF48269369FAC06A213B5C292482E0AFB8EDBE3D9C37EDAE3D9ED7CFC68ACE6B9BFFC2FC17F9B62BD2DBABF8D5DD5BD486F73BDE2A830C357EEAAD9DE685BF9CB6C3E13D4131C14C37010D72AD481C5F0138C1715E',0,NULL,0,NULL,NULL,NULL,0,NULL);
INSERT INTO "batches" VALUES(5,3,1,1,X'780105C1DB0DC2201400D05DF816EF2D6F5C8590060DB606696E4277D04DFC34751AD8C6734260B05782962A3D73E325575ACB6D866BDA0AF46F3FC6BB7FFA6FBC40A0501C2547039496DCCEFBE3CE4E4C09D4E8DC65B2DEA3510AB5B1DA3B945AB218FFF1792066',0,NULL,0,NULL,NULL,NULL,0,NULL);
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
INSERT INTO "detections" VALUES(3,0,21422,1.0,0.9981,'58س','58س21422','[599.0,430.5,689.3,430.1,689.1,451.4,598.9,451.9]',NULL);
INSERT INTO "detections" VALUES(3,1,87244,1.0,0.999,'41ل','41ل87244','[997.6,478.6,1112.9,477.9,1112.1,506.9,996.8,507.6]',NULL);
INSERT INTO "detections" VALUES(3,2,96510,1.0,0.9996,'73ق','73ق96510','[175.2,492.0,297.9,490.9,298.2,520.1,175.4,521.2]',NULL);
INSERT INTO "detections" VALUES(5,0,43120,1.0,0.9998,'87م','87م43120','[437.8,571.1,603.7,571.1,603.7,607.8,438.1,607.8]',NULL);
INSERT INTO "detections" VALUES(6,0,52879,1.0,0.9993,'64ن','64ن52879','[363.1,366.8,481.8,311.7,493.1,339.1,374.5,394.3]',NULL);
INSERT INTO "detections" VALUES(7,0,38211,1.0,0.9991,'15الف','15الف38211','[594.6,438.0,692.7,437.6,692.8,460.5,594.9,461.0]',NULL);
INSERT INTO "detections" VALUES(7,1,15666,1.0,0.9984,'39پ','39پ15666','[991.7,486.5,1115.7,486.0,1115.4,517.9,991.5,518.4]',NULL);
INSERT INTO "detections" VALUES(7,2,74933,1.0,0.9979,'26ت','26ت74933','[171.3,486.8,297.0,486.6,296.2,516.9,170.6,517.1]',NULL);
INSERT INTO "detections" VALUES(10,0,NULL,1.0,NULL,NULL,NULL,'[599.0,430.5,689.3,430.1,689.1,451.4,598.9,451.9]',NULL);
INSERT INTO "detections" VALUES(10,1,NULL,1.0,NULL,NULL,NULL,'[997.6,478.6,1112.9,477.9,1112.1,506.9,996.8,507.6]',NULL);
INSERT INTO "detections" VALUES(10,2,NULL,1.0,NULL,NULL,NULL,'[175.2,492.0,297.9,490.9,298.2,520.1,175.4,521.2]',NULL);
CREATE TABLE erasures (
	"key" BLOB NOT NULL, 
	CONSTRAINT erasures_pk PRIMARY KEY ("key")
)
 WITHOUT ROWID

;
INSERT INTO "erasures" VALUES(X'DF6D7437CC7CB16F8494D21B15722CAA');
CREATE TABLE images (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	page INTEGER NOT NULL, 
	path TEXT NOT NULL, 
	full_path TEXT
);
INSERT INTO "images" VALUES(1,0,'/tmp/samples-kemphkc_/bank/north/2024-03-05/cut.jpg',NULL);
INSERT INTO "images" VALUES(3,0,'/tmp/samples-kemphkc_/bank/north/2024-03-05/traffic.jpg',NULL);
INSERT INTO "images" VALUES(4,0,'/tmp/samples-kemphkc_/bank/دروازه/2024-03-06/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglongl48923ba8c1159dae4b7837613429ca31','/tmp/samples-kemphkc_/bank/دروازه/2024-03-06/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/empty.jpg');
INSERT INTO "images" VALUES(5,0,'/tmp/samples-kemphkc_/bank/دروازه/2024-03-06/night﷐FF.jpg',NULL);
INSERT INTO "images" VALUES(6,0,'/tmp/samples-kemphkc_/bank/دروازه/2024-03-06/pages.tif',NULL);
INSERT INTO "images" VALUES(7,1,'/tmp/samples-kemphkc_/bank/دروازه/2024-03-06/pages.tif',NULL);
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
INSERT INTO "results" VALUES(1,1,1799064406961,1,1709584200000,1,1,1,1,NULL,NULL,1,0,NULL,'9000:1799064405647227128','north','truncated','truncated: the JPEG data ends before the picture does','[null,null,null,null,null,null,null,null,null,null]');
INSERT INTO "results" VALUES(3,3,1799064406961,1,1709584200000,1,1,1,1,1280,720,1,3,0,'90735:1799064405645354032','north',NULL,NULL,'[2.048,2.57,1.576,0.89,0.017,0.494,2.123,2.072,0.134,2.066]');
INSERT INTO "results" VALUES(4,4,1799064406961,NULL,1709670600000,1,1,1,1,800,600,1,0,0,'47928:1799064405646941474','دروازه',NULL,NULL,'[1.188,0.631,1.694,1.133,0.027,0.231,0.573,1.955,0.053,0.008]');
INSERT INTO "results" VALUES(5,5,1799064407020,NULL,1709670600000,1,1,1,1,1028,1028,1,1,1,'61319:1799064405646494276','دروازه',NULL,NULL,'[1.535,0.16,0.834,0.504,0.015,0.178,0.193,0.443,0.045,0.786]');
INSERT INTO "results" VALUES(6,6,1799064407020,NULL,1709670600000,1,1,1,1,800,600,2,1,0,'4205088:1799064405675980353','دروازه',NULL,NULL,'[17.971,0.269,0.536,0.683,0.015,0.13,0.475,0.639,0.059,0.741]');
INSERT INTO "results" VALUES(7,7,1799064407020,NULL,1709670600000,1,1,1,1,1280,720,2,3,0,'4205088:1799064405675980353','دروازه',NULL,NULL,'[18.326,0.388,0.988,0.65,0.014,0.188,0.541,1.458,0.152,2.006]');
INSERT INTO "results" VALUES(8,1,1799064407770,NULL,NULL,2,2,2,2,NULL,NULL,1,0,NULL,'9000:1799064405647227128',NULL,'truncated','truncated: the JPEG data ends before the picture does','[null,null,null,null,null,null,null,null,null,null]');
INSERT INTO "results" VALUES(10,3,1799064407770,NULL,NULL,2,2,2,2,1280,720,1,3,0,'90735:1799064405645354032',NULL,NULL,NULL,'[2.15,2.626,1.593,0.909,0.019,0.482,2.273,2.116,0.142,null]');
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
INSERT INTO "runs" VALUES(1,1,'scan','["file:///tmp/samples-kemphkc_/bank"]','19ff95bbe7dbdf893db09d937f90e29f0c97966e11dc66e162013114576dd87e',1,NULL,1799064405861,0,1799064405905,1799064407021,NULL,1,NULL,6,0,0,6,6,7,9,'{"truncated":1}',NULL,1799064405862,0);
INSERT INTO "runs" VALUES(2,2,'scan','["file:///tmp/samples-kemphkc_/bank/north"]','2e1ad7dbe4d03c3bc50b98b124a59838607e3f3a3f25590ab0213d4b1a4862a3',1,NULL,1799064407050,0,1799064407078,1799064407774,NULL,1,NULL,3,0,0,3,3,3,4,'{"truncated":1}',NULL,1799064407051,0);
INSERT INTO "runs" VALUES(3,3,'scan','["file:///tmp/samples-kemphkc_/bank"]','19ff95bbe7dbdf893db09d937f90e29f0c97966e11dc66e162013114576dd87e',1,NULL,1799064407819,0,1799064407851,NULL,NULL,1,NULL,6,0,0,5,0,0,0,'{}',NULL,1799064407822,0);
CREATE TABLE sources (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	uri TEXT NOT NULL, 
	CONSTRAINT sources_pk PRIMARY KEY (id), 
	CONSTRAINT sources_key_unique UNIQUE ("key")
);
INSERT INTO "sources" VALUES(1,'file:///tmp/samples-kemphkc_/bank','file:///tmp/samples-kemphkc_/bank');
INSERT INTO "sources" VALUES(2,'file:///tmp/samples-kemphkc_/bank/north','file:///tmp/samples-kemphkc_/bank/north');
CREATE TABLE timing_histograms (
	run_id INTEGER NOT NULL, 
	worker_id INTEGER NOT NULL, 
	monochrome BOOLEAN NOT NULL, 
	histograms BLOB NOT NULL, 
	CONSTRAINT timing_histograms_pk PRIMARY KEY (run_id, worker_id, monochrome), 
	CONSTRAINT timing_histograms_run_id_fk FOREIGN KEY(run_id) REFERENCES runs (id), 
	CONSTRAINT timing_histograms_worker_id_fk FOREIGN KEY(worker_id) REFERENCES workers (id)
);
INSERT INTO "timing_histograms" VALUES(1,1,0,X'7801EDD9318EC23010856140F41440C755B80A358292137007B8041577A1E62E54D33C6994499C18DBF9B7B19CF18CC75FB41B4B7B3E2D17FC208040990263FD7646EBAC84219A27694C114000816A04EEEF6A5AA551047A0BA47EC753F3A30DE7DA47FBD17B8FC69923800002AD0B3C77AD9F90F3E510887EC7A3EBACE7BEEB2DAF6B4CAD9B9ADFD51F7104104000813C028F7D9E7DD805818840D7FD2235AE3D583D1B35CE1C01041040A06D81C3A6EDF371BABA04BCFB48D7FF6FBC3CEF795D2A748B000208203095C06DAAC295D7B5EFA78ED16359DE54EBA375598700020820800002BEC06BEDC788B42FA0F7359D9B803ED7B9AD1B3A8E5D6F681FE42180000208CC4BE0BA9DD779396D9902760FD271AC6EAD6EDF7A43F3FAEEC37A0410400081FF087C0FFFD9975D1188088C750FD13A3AD75E2C6EA3C6992380000208B421F0E10F7DD12FD25E8F8DDAACF75CD77973CDD7B997C7730410400001045A10B81C5B38857F06BEEBBE4D8D915CEFD3F6B1B174AB5AFA2CDD91FE1040607E023F5C7307C0');
INSERT INTO "timing_histograms" VALUES(1,1,1,X'7801EDDBB10DC2400C055010A246CA1E2CC10ED98F1968A9D88A0EBA7491EE5224F6F951A57074F6FB91CE0DF374F22340602781F34EE7388600010204DA047ED7B63A55044614B0978C98AA99081020D02EF06C2F555940C05E5020642312204080C022F0B82C8F1E08A413B0B7A58B4CC30408100825F0759184CAA36A333EC3AAC99B9B000102C70ADC8E3D3EFCE9EEE7F011699000010204086C16786D7ED38B1504EC8115523623010204EA0A7CEA8E6EF20E01FB50079652020408104823F076C1A5C96AC4467D7E23A66A26020408E411B8E769B544A7F68212311B920001020482084CFE371F24096DF408D8177BB4D412204080C09AC01FC61A05D5');
INSERT INTO "timing_histograms" VALUES(2,2,0,X'7801EDDBB10DC2400C05D080844483D8859A09988F09681984961928299801D1A4BFF35DE284972A456CFF7B29E226CFCBE022402099C02698275A1F1CAF9C0001028B11781C16135550026181D2FDA0F4F970400D08102040605281F771D2718611482110DD6FA2F52910842040800081E1B3874020BF40AFBDA357DFFCA21212204080C04FE0BAE340208F40ED5E525B97E7E49210204080C01C02A73986AE6066E977B7F4F9151039020102040810482F70DFA68F28600281DE7B5CEFFE0908452040800081840237FF8B257C2B22B51688EE59D1FAD6E7D18F00010204DA089CED416D2075492D50BBC7D4D6A5C6108E000102044681D778E7660D02B5DFEDDABA359839030102040810204080000102040810F837812FD3890744');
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
INSERT INTO "workers" VALUES(1,'sample:10085',1,NULL,1799064405863,1799064406915,1799064407037,17000,NULL);
INSERT INTO "workers" VALUES(2,'sample:10085',1,NULL,1799064407052,1799064407071,1799064407795,17000,NULL);
INSERT INTO "workers" VALUES(3,'sample:10085',1,NULL,1799064407823,1799064407844,1799064407859,17000,NULL);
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
