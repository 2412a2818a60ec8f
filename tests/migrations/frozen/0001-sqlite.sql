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
INSERT INTO "bank" VALUES('b938e772fb28',1);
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
INSERT INTO "batches" VALUES(4,3,1,4,X'7801ED923B0E82401040EF420DEEEC2ECB321E804B100A24FC0416026BC109B4F41696461BAF02A7F00A5A100D95D1CA188B69DF9BC93CDF3788AE1AD2855553C69DD56B2D8B085AB20A554154DDEA8C3060B605DC0241A28D5EAC9BD4300D04802595E822A07084830C3950C98DC07C0FA9DB3049F2E881955CCCB9824B44FB1577380EA771371C86F3B87D6EEC90B256E92FCCFF906FFB2289AB46F753B7B644E6CEBB753943213FED56E569A6AF97BDE74D0687728A7383149CD1BB21B8018E3170C5',0,NULL,0,NULL,NULL,NULL,0,NULL);
INSERT INTO "batches" VALUES(5,3,1,1,X'780105C14B0E40301400C0BB74ADDE53FDBA4A635182884F1AEDC609B889A5709ABA8D196B09C4C543708B9FBB40F718D5D4E2068D5B2748777ABE335DE9FD0E60C838C592A204EF862EE471EC49463843815A578532DAA0115228516A2E9934A4AE7FE186203E',0,NULL,0,NULL,NULL,NULL,0,NULL);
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
INSERT INTO "configurations" VALUES(1,'293bbda568596708e08ab60b78aa5c63bfedea1d2bd2129c640cf7f460615441','ecb60dd8b0493ffddba38ae29d556560a8e02a8420e17ebee2d9b09fe7971c87','1','{"method": "auto", "read": true, "max_pixels": 120000000, "tiling": {"halve_above": 200000, "max_level_pixels": 1000000, "coarsest": 64, "grey_levels": 1, "tile_size": 400, "overlap": 32}, "clustering": {"kernel": "gaussian", "bandwidths": [0.14], "span": 400, "contrast": 0.15, "sample_spacing": 9, "closing": 9, "min_area": 42, "coarse_min_area": 80}, "geometry": {"min_aspect": 1.2, "max_aspect": 12.0, "min_length": 11.0, "max_area": 1000000.0, "min_fill": 0.3, "max_roll": 60.0}, "edges": {"spread": 3.5, "faintest": 24, "min_density": 0.04, "max_density": 100.0}, "verifying": {"min_candidates": 8, "max_candidates": 48, "min_proposal": 0.15, "min_width": 28.0, "min_score": 0.5}}','{"pattern": "{camera}/%Y-%m-%d", "camera": null, "timezone": "Asia/Tehran", "timezone_assumed": false, "cameras": {}}');
INSERT INTO "configurations" VALUES(2,'37caf830a8d5e36cd1ef3eec069a5901b23e9f1badbc6dbe9500ce14dbb843a1','ab24b0e3445f3c5d29367534eaa06582ecc01aed6b884621258675ca09108537','1','{"method": "auto", "read": false, "max_pixels": 120000000, "tiling": {"halve_above": 200000, "max_level_pixels": 1000000, "coarsest": 64, "grey_levels": 1, "tile_size": 400, "overlap": 32}, "clustering": {"kernel": "gaussian", "bandwidths": [0.14], "span": 400, "contrast": 0.15, "sample_spacing": 9, "closing": 9, "min_area": 42, "coarse_min_area": 80}, "geometry": {"min_aspect": 1.2, "max_aspect": 12.0, "min_length": 11.0, "max_area": 1000000.0, "min_fill": 0.3, "max_roll": 60.0}, "edges": {"spread": 3.5, "faintest": 24, "min_density": 0.04, "max_density": 100.0}, "verifying": {"min_candidates": 8, "max_candidates": 48, "min_proposal": 0.15, "min_width": 28.0, "min_score": 0.5}}','{"pattern": null, "camera": null, "timezone": "Etc/UTC", "timezone_assumed": true, "cameras": {}}');
INSERT INTO "configurations" VALUES(3,'e05d9983f58aaa21c7f24f634d7ba18bd0e0875d09fb5247a7b9f53d51545a30','574e0284a474b02eff0b2f7e4212d0e014856c38521014849b90618c33ae4843','1','{"method": "paper", "read": true, "max_pixels": 120000000, "tiling": {"halve_above": 1000000000, "max_level_pixels": 1100000, "coarsest": 800, "grey_levels": 0, "tile_size": 800, "overlap": 200}, "clustering": {"kernel": "gaussian", "bandwidths": [0.2], "span": 0, "contrast": 0.0, "sample_spacing": 8, "closing": 9, "min_area": 1000, "coarse_min_area": 1000}, "geometry": {"min_aspect": 2.0, "max_aspect": 7.0, "min_length": 0.0, "max_area": 60000.0, "min_fill": 0.6, "max_roll": 50.0}, "edges": {"spread": 0.5, "faintest": 0, "min_density": 0.2, "max_density": 0.4}, "verifying": {"min_candidates": 8, "max_candidates": 48, "min_proposal": 0.15, "min_width": 28.0, "min_score": 0.5}}','{"pattern": null, "camera": null, "timezone": "Etc/UTC", "timezone_assumed": true, "cameras": {}}');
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
INSERT INTO "detections" VALUES(3,0,21422,1.0,0.9967,'58س','58س21422','[[598.0,431.2],[687.3,431.3],[687.0,451.2],[597.8,451.0]]',NULL);
INSERT INTO "detections" VALUES(3,1,87244,1.0,0.998,'41ل','41ل87244','[[999.7,479.5],[1110.1,480.0],[1109.5,507.0],[999.0,506.4]]',NULL);
INSERT INTO "detections" VALUES(3,2,96510,1.0,0.999,'73ق','73ق96510','[[172.0,491.9],[293.9,492.7],[295.7,520.6],[173.9,519.7]]',NULL);
INSERT INTO "detections" VALUES(5,0,43120,1.0,0.9992,'87م','87م43120','[[437.6,570.3],[603.3,571.4],[603.0,608.2],[437.4,607.1]]',NULL);
INSERT INTO "detections" VALUES(6,0,52879,0.9992,0.999,'64ن','64ن52879','[[365.9,366.6],[479.1,314.8],[490.3,340.4],[377.2,392.2]]',NULL);
INSERT INTO "detections" VALUES(7,0,15666,1.0,0.9937,'39پ','39پ15666','[[989.6,487.7],[1115.3,485.4],[1115.9,515.4],[990.1,517.7]]','[["39پ15664",0.0042]]');
INSERT INTO "detections" VALUES(7,1,74933,1.0,0.9979,'26ت','26ت74933','[[171.4,488.3],[294.0,489.3],[294.9,516.1],[172.4,515.0]]',NULL);
INSERT INTO "detections" VALUES(7,2,38211,1.0,0.9987,'15الف','15الف38211','[[598.2,439.1],[690.3,439.4],[689.8,460.4],[597.8,460.2]]',NULL);
INSERT INTO "detections" VALUES(10,0,NULL,1.0,NULL,NULL,NULL,'[[598.0,431.2],[687.3,431.3],[687.0,451.2],[597.8,451.0]]',NULL);
INSERT INTO "detections" VALUES(10,1,NULL,1.0,NULL,NULL,NULL,'[[999.7,479.5],[1110.1,480.0],[1109.5,507.0],[999.0,506.4]]',NULL);
INSERT INTO "detections" VALUES(10,2,NULL,1.0,NULL,NULL,NULL,'[[172.0,491.9],[293.9,492.7],[295.7,520.6],[173.9,519.7]]',NULL);
CREATE TABLE erasures (
	"key" BLOB NOT NULL, 
	CONSTRAINT erasures_pk PRIMARY KEY ("key")
)
 WITHOUT ROWID

;
INSERT INTO "erasures" VALUES(X'EB4B7838BA3CE3479D4517D39802231E');
CREATE TABLE images (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	page INTEGER NOT NULL, 
	path TEXT NOT NULL, 
	full_path TEXT
);
INSERT INTO "images" VALUES(1,0,'/tmp/samples-ytt7kc0r/bank/north/2024-03-05/cut.jpg',NULL);
INSERT INTO "images" VALUES(3,0,'/tmp/samples-ytt7kc0r/bank/north/2024-03-05/traffic.jpg',NULL);
INSERT INTO "images" VALUES(4,0,'/tmp/samples-ytt7kc0r/bank/دروازه/2024-03-06/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglongl8818564867a3a0bdbca2597192e77385','/tmp/samples-ytt7kc0r/bank/دروازه/2024-03-06/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/empty.jpg');
INSERT INTO "images" VALUES(5,0,'/tmp/samples-ytt7kc0r/bank/دروازه/2024-03-06/night﷐FF.jpg',NULL);
INSERT INTO "images" VALUES(6,0,'/tmp/samples-ytt7kc0r/bank/دروازه/2024-03-06/pages.tif',NULL);
INSERT INTO "images" VALUES(7,1,'/tmp/samples-ytt7kc0r/bank/دروازه/2024-03-06/pages.tif',NULL);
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
INSERT INTO "results" VALUES(1,1,1798909568992,1,1709584200000,1,1,1,1,NULL,NULL,1,0,NULL,'9000:1798909565692930173','north','truncated','truncated: the JPEG data ends before the picture does','[null,null,null,null,null,null,null,null,null,null]');
INSERT INTO "results" VALUES(3,3,1798909568992,1,1709584200000,1,1,1,1,1280,720,1,3,0,'90735:1798909565692537994','north',NULL,NULL,'[2724,358,9052,538,52,171,1301,6013,112,1698]');
INSERT INTO "results" VALUES(4,4,1798909568992,NULL,1709670600000,1,1,1,1,800,600,1,0,0,'47928:1798909565692832957','دروازه',NULL,NULL,'[5924,216,373,293,51,88,266,1208,18,6]');
INSERT INTO "results" VALUES(5,5,1798909569104,NULL,1709670600000,1,1,1,1,1028,1028,1,1,1,'61319:1798909565692753217','دروازه',NULL,NULL,'[7295,242,604,319,60,136,270,873,52,631]');
INSERT INTO "results" VALUES(6,6,1798909569104,NULL,1709670600000,1,1,1,1,800,600,2,1,0,'4205088:1798909565753846269','دروازه',NULL,NULL,'[6480,235,575,348,52,104,362,1422,47,8940]');
INSERT INTO "results" VALUES(7,7,1798909569104,NULL,1709670600000,1,1,1,1,1280,720,2,3,0,'4205088:1798909565753846269','دروازه',NULL,NULL,'[11004,374,9246,553,66,184,779,10207,143,1654]');
INSERT INTO "results" VALUES(8,1,1798909571069,NULL,NULL,2,2,2,2,NULL,NULL,1,0,NULL,'9000:1798909565692930173',NULL,'truncated','truncated: the JPEG data ends before the picture does','[null,null,null,null,null,null,null,null,null,null]');
INSERT INTO "results" VALUES(10,3,1798909571069,NULL,NULL,2,2,2,2,1280,720,1,3,0,'90735:1798909565692537994',NULL,NULL,NULL,'[11085,392,980,544,54,163,9482,1869,143,null]');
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
INSERT INTO "runs" VALUES(1,1,'scan','["file:///tmp/samples-ytt7kc0r/bank"]','a50256b0f83f2cf402f2d89506750ae2099ac46f3f9be937fbb35c09f4880ff4',1,NULL,1798909566489,0,1798909566644,1798909569104,NULL,1,NULL,6,0,0,6,6,7,9,'{"truncated":1}',NULL,1798909566492,0);
INSERT INTO "runs" VALUES(2,2,'scan','["file:///tmp/samples-ytt7kc0r/bank/north"]','d140eaea5f1108ecdfd01616342cca689a694a71d6c9b3888cd28dd21fd76d21',1,NULL,1798909569238,0,1798909569357,1798909571081,NULL,1,NULL,3,0,0,3,3,3,4,'{"truncated":1}',NULL,1798909569240,0);
INSERT INTO "runs" VALUES(3,3,'scan','["file:///tmp/samples-ytt7kc0r/bank"]','a50256b0f83f2cf402f2d89506750ae2099ac46f3f9be937fbb35c09f4880ff4',1,NULL,1798909571254,0,1798909571393,NULL,NULL,1,NULL,6,0,0,5,0,0,0,'{}',NULL,1798909571263,0);
CREATE TABLE sources (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	uri TEXT NOT NULL, 
	CONSTRAINT sources_pk PRIMARY KEY (id), 
	CONSTRAINT sources_key_unique UNIQUE ("key")
);
INSERT INTO "sources" VALUES(1,'file:///tmp/samples-ytt7kc0r/bank','file:///tmp/samples-ytt7kc0r/bank');
INSERT INTO "sources" VALUES(2,'file:///tmp/samples-ytt7kc0r/bank/north','file:///tmp/samples-ytt7kc0r/bank/north');
CREATE TABLE timing_histograms (
	run_id INTEGER NOT NULL, 
	worker_id INTEGER NOT NULL, 
	monochrome BOOLEAN NOT NULL, 
	histograms BLOB NOT NULL, 
	CONSTRAINT timing_histograms_pk PRIMARY KEY (run_id, worker_id, monochrome), 
	CONSTRAINT timing_histograms_run_id_fk FOREIGN KEY(run_id) REFERENCES runs (id), 
	CONSTRAINT timing_histograms_worker_id_fk FOREIGN KEY(worker_id) REFERENCES workers (id)
);
INSERT INTO "timing_histograms" VALUES(1,1,0,X'7801EDDA3B5243211400503F8595B59D2B70231656EE424B3791B172096ECAD2C69558DD86793C3EF39207C949C300970B1C268122CFDFD7573E0408CC21B0F5B735CD17F5284B2AB571A53CFA091020B097C0E7DB5E339B97C0F1058E754F6F9D37CD97D64B52ADF1A57CFA091020702902BF4F97B253FBDC4220EEDB286B73DED4068AEB12683D8FAE490C224080C0190ABCBF9CE1A66C693881D67BDABB69FD08F9ACFBE825408040ADC0DF5D6DA438026581DCFD5CFB0E8AB828CB338A204080000102FD028F2E9C7EBC138CBCCDCC917B6F64C235132040800001020B020717EA82CAFC4DF1BC4DCBDA9DF58EABCD2F8E00010204088C20F0703FC22AAC6176817837E5F651EACF8D8BF6747C5A8FB852D93BAE94573F01020408CC29F0E57FD2731E9C552F0AE4DE39697B5A5F4CB64363EBBA5AE377D8922909102030B4C0871FD2A6F3391557CC1365D322578273F972ED2BA974112040800081E9057E5EE7DE82FB7BEEF31B65F5B3FD4D6EB6F58E72CED64180008154E01F0B8F0806');
INSERT INTO "timing_histograms" VALUES(1,1,1,X'7801EDDBBD0DC2301006507E7A26600006A04462111660024A5AE6CD046C9014567CF197471B5977DF3B4BBE86E976F02340607081E3E0FD6B9F0001025502DF6B55657509105812B0DF2C09F94E8000813681A9EDB8D33B17F04EEFFC02884F800081C1055EA7C103683F5AC09E153D5EE1081020502EF0F4D094CF20B101D72A71AA32112040204FE09117293A91FD227ABCC2112040804067815FE77ACA6D4BC05EB5AD79E88600010204FA0A5C3C847DC143ABB946A183158B000102E102EF737840F1A205EC5FD1E3158E000102AB0BDC57AFA0408B8077BE45CF590204081020302FF0F1BFF979205F4B05EC81A5FC8A132040205EE00F2523053D');
INSERT INTO "timing_histograms" VALUES(2,2,0,X'7801EDD6BD0DC230100650101214B003828A8E19198136CBD0B0110BB041ACC4967F728FD69C7DDF73A4F3E7BDF32340606302FB42794AED53A81DDB102040A0B8C0EB597C4B1B12682E10757E47CDDDFC83D3000102C30A4C87615BD7F88002A9399D5A1F30B29609102040A06381EBB1E3E6B4165660ED7B686D5D5868C1091020105CE0770F0E207E5702DE31F3D7C167DEC72A010204960A4C4B0BFCBFAA40EEDCCBADAF1AD6610408102040A0B2C0CDA0AC2CDEC771A96B4FADF79142170408102040204FE0F2C8AB574DA08540F4775AF4FC2DBE39671220B04D81D3799BB9A48A2990FB3EC8AD8FA92E35010204C615F88EDB7A88CE6BCDE55AE784B83421091020408000010204081020408040E7027FAF4605B2');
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
INSERT INTO "workers" VALUES(1,'sample:22266',1,NULL,1798909566493,1798909568757,1798909569178,NULL);
INSERT INTO "workers" VALUES(2,'sample:22266',1,NULL,1798909569252,1798909570389,1798909571144,NULL);
INSERT INTO "workers" VALUES(3,'sample:22266',1,NULL,1798909571276,1798909571374,1798909571431,NULL);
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
