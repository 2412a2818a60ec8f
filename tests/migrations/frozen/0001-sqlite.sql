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
INSERT INTO "bank" VALUES('f5d8118d0b11',1);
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
INSERT INTO "batches" VALUES(4,3,1,4,X'7801ED933B0E82401086EFB235B8B33BBBB0EB01B804A140C24BE51158133D8196DEC2D268E355E0145EC18668280CB133C662DAEFFF27F38DEF136A8A9AB66151AFE3D6C6AD664215922EC27245CBAA3119E5C0850D6883A4D1C6CC96754A2CA20160CE5CAD3463125C052815687448607D86344D982479F4C4BA28475CA6903BA0A7B8DDB9BBF487EED45DFBFDABB143D75599FEC2FC17F9B62BD2B8A8CD6EF056B89AAB91B728A44098FC8777DE96799A99FBEDE8794382C390E971025752092441F000B6166CE3',0,NULL,0,NULL,NULL,NULL,0,NULL);
INSERT INTO "batches" VALUES(5,3,1,1,X'78018B8E56D22FC92DD02F4ECC2DC8492DD635AEB03434B1C835D54F4ACCCBD6BFB1FEC6C69B1D3796DFD874B35DDFC8C0C844D7C058D7C04CBF20313DB558AF24334D4947C9C4C8C0D4C0C2C2CAD0DCD2C2D2D0D0D4C0DCC2D8D8C2D8C8CCC042293616009B891F45',0,NULL,0,NULL,NULL,NULL,0,NULL);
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
INSERT INTO "configurations" VALUES(1,'1e8e25d6487104f77e5f514a46fe3783f87aa231d51b5656105dc74142256037','10255501b37ab81d7b9906de6df753cff8c204af1d5ede935f3be2e90f865ff3','1','{"method": "auto", "read": true, "max_pixels": 120000000, "tiling": {"halve_above": 200000, "max_level_pixels": 1000000, "coarsest": 64, "grey_levels": 1, "tile_size": 400, "overlap": 32}, "clustering": {"kernel": "gaussian", "bandwidths": [0.14], "span": 400, "contrast": 0.15, "sample_spacing": 9, "closing": 9, "min_area": 42, "coarse_min_area": 80}, "geometry": {"min_aspect": 1.2, "max_aspect": 12.0, "min_length": 11.0, "max_area": 1000000.0, "min_fill": 0.3, "max_roll": 60.0}, "edges": {"spread": 3.5, "faintest": 24, "min_density": 0.04, "max_density": 100.0}, "verifying": {"min_candidates": 8, "max_candidates": 48, "min_proposal": 0.15, "min_width": 28.0, "min_score": 0.5}}','{"pattern": "{camera}/%Y-%m-%d", "camera": null, "timezone": "Asia/Tehran", "timezone_assumed": false, "cameras": {}}');
INSERT INTO "configurations" VALUES(2,'e0f39855750fa7609f96b28c702f1331405a2c63043e29ccfcc4e1f87402c815','e71a2b3a5f2bc42043d9ed6758e840b9322ee7c556af9b93ab05ec155936f432','1','{"method": "auto", "read": false, "max_pixels": 120000000, "tiling": {"halve_above": 200000, "max_level_pixels": 1000000, "coarsest": 64, "grey_levels": 1, "tile_size": 400, "overlap": 32}, "clustering": {"kernel": "gaussian", "bandwidths": [0.14], "span": 400, "contrast": 0.15, "sample_spacing": 9, "closing": 9, "min_area": 42, "coarse_min_area": 80}, "geometry": {"min_aspect": 1.2, "max_aspect": 12.0, "min_length": 11.0, "max_area": 1000000.0, "min_fill": 0.3, "max_roll": 60.0}, "edges": {"spread": 3.5, "faintest": 24, "min_density": 0.04, "max_density": 100.0}, "verifying": {"min_candidates": 8, "max_candidates": 48, "min_proposal": 0.15, "min_width": 28.0, "min_score": 0.5}}','{"pattern": null, "camera": null, "timezone": "Etc/UTC", "timezone_assumed": true, "cameras": {}}');
INSERT INTO "configurations" VALUES(3,'285100b241c9a25256b339133842ef30dc1294d2d2ef66803fd71a46d103892c','cd958151051be64a06d0a8fe02760055eaf9ec71e33c467dd7d318aeb5f75907','1','{"method": "paper", "read": true, "max_pixels": 120000000, "tiling": {"halve_above": 1000000000, "max_level_pixels": 1100000, "coarsest": 800, "grey_levels": 0, "tile_size": 800, "overlap": 200}, "clustering": {"kernel": "gaussian", "bandwidths": [0.2], "span": 0, "contrast": 0.0, "sample_spacing": 8, "closing": 9, "min_area": 1000, "coarse_min_area": 1000}, "geometry": {"min_aspect": 2.3, "max_aspect": 6.5, "min_length": 0.0, "max_area": 60000.0, "min_fill": 0.7, "max_roll": 50.0}, "edges": {"spread": 0.5, "faintest": 0, "min_density": 0.2, "max_density": 0.4}, "verifying": {"min_candidates": 8, "max_candidates": 48, "min_proposal": 0.15, "min_width": 28.0, "min_score": 0.5}}','{"pattern": null, "camera": null, "timezone": "Etc/UTC", "timezone_assumed": true, "cameras": {}}');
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
INSERT INTO "detections" VALUES(3,0,96510,1.0,0.9984,'73ق','73ق96510','[[174.7,492.0],[297.8,491.8],[298.1,521.3],[175.0,521.6]]',NULL);
INSERT INTO "detections" VALUES(3,1,21422,0.9998,0.9922,'58س','58س21422','[[598.3,430.7],[689.3,430.7],[688.9,451.9],[597.9,452.0]]','[["58س21432",0.0046],["58س21423",0.0015]]');
INSERT INTO "detections" VALUES(3,2,87244,0.9997,0.9984,'41ل','41ل87244','[[995.9,479.1],[1112.8,479.1],[1112.5,507.2],[995.7,507.3]]',NULL);
INSERT INTO "detections" VALUES(5,0,43120,0.9999,0.9973,'87م','87م43120','[[436.3,569.9],[607.7,569.4],[608.1,609.4],[436.6,609.8]]',NULL);
INSERT INTO "detections" VALUES(6,0,52879,1.0,0.998,'64ن','64ن52879','[[367.4,365.2],[480.8,312.5],[493.4,339.8],[380.0,392.6]]','[["64ن53879",0.0014]]');
INSERT INTO "detections" VALUES(7,0,38211,1.0,0.9969,'15الف','15الف38211','[[593.5,438.8],[689.9,438.3],[690.9,461.2],[594.5,461.7]]',NULL);
INSERT INTO "detections" VALUES(7,1,74933,1.0,0.9971,'26ت','26ت74933','[[172.8,487.7],[296.1,487.7],[295.8,517.7],[172.6,517.7]]',NULL);
INSERT INTO "detections" VALUES(7,2,15666,0.9999,0.9942,'39پ','39پ15666','[[990.4,487.6],[1117.8,486.8],[1116.9,517.7],[989.5,518.5]]','[["39پ15664",0.0027],["39پ15646",0.0015]]');
INSERT INTO "detections" VALUES(10,0,NULL,1.0,NULL,NULL,NULL,'[[174.7,492.0],[297.8,491.8],[298.1,521.3],[175.0,521.6]]',NULL);
INSERT INTO "detections" VALUES(10,1,NULL,0.9998,NULL,NULL,NULL,'[[598.3,430.7],[689.3,430.7],[688.9,451.9],[597.9,452.0]]',NULL);
INSERT INTO "detections" VALUES(10,2,NULL,0.9997,NULL,NULL,NULL,'[[995.9,479.1],[1112.8,479.1],[1112.5,507.2],[995.7,507.3]]',NULL);
CREATE TABLE erasures (
	"key" BLOB NOT NULL, 
	CONSTRAINT erasures_pk PRIMARY KEY ("key")
)
 WITHOUT ROWID

;
INSERT INTO "erasures" VALUES(X'19D78B32B9607A828426B0FC5D436DF7');
CREATE TABLE images (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	page INTEGER NOT NULL, 
	path TEXT NOT NULL, 
	full_path TEXT
);
INSERT INTO "images" VALUES(1,0,'/tmp/samples-3x9148m5/bank/north/2024-03-05/cut.jpg',NULL);
INSERT INTO "images" VALUES(3,0,'/tmp/samples-3x9148m5/bank/north/2024-03-05/traffic.jpg',NULL);
INSERT INTO "images" VALUES(4,0,'/tmp/samples-3x9148m5/bank/دروازه/2024-03-06/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglfdae8a4feb326382de643194430c70c9','/tmp/samples-3x9148m5/bank/دروازه/2024-03-06/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/empty.jpg');
INSERT INTO "images" VALUES(5,0,'/tmp/samples-3x9148m5/bank/دروازه/2024-03-06/night﷐FF.jpg',NULL);
INSERT INTO "images" VALUES(6,0,'/tmp/samples-3x9148m5/bank/دروازه/2024-03-06/pages.tif',NULL);
INSERT INTO "images" VALUES(7,1,'/tmp/samples-3x9148m5/bank/دروازه/2024-03-06/pages.tif',NULL);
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
INSERT INTO "results" VALUES(1,1,1798911509314,1,1709584200000,1,1,1,1,NULL,NULL,1,0,NULL,'9000:1798911507803580936','north','truncated','truncated: the JPEG data ends before the picture does','[null,null,null,null,null,null,null,null,null,null]');
INSERT INTO "results" VALUES(3,3,1798911509314,1,1709584200000,1,1,1,1,1280,720,1,3,0,'90735:1798911507801832609','north',NULL,NULL,'[2379,358,4985,521,53,153,873,1351,94,5599]');
INSERT INTO "results" VALUES(4,4,1798911509314,NULL,1709670600000,1,1,1,1,800,600,1,0,0,'47928:1798911507803454306','دروازه',NULL,NULL,'[950,193,374,263,36,63,207,2095,165,7]');
INSERT INTO "results" VALUES(5,5,1798911509389,NULL,1709670600000,1,1,1,1,1028,1028,1,1,1,'61319:1798911507803285843','دروازه',NULL,NULL,'[1139,178,616,328,58,132,321,13116,73,639]');
INSERT INTO "results" VALUES(6,6,1798911509389,NULL,1709670600000,1,1,1,1,800,600,2,1,0,'4205088:1798911507833832608','دروازه',NULL,NULL,'[14704,185,608,335,57,93,1894,769,52,609]');
INSERT INTO "results" VALUES(7,7,1798911509389,NULL,1709670600000,1,1,1,1,1280,720,2,3,0,'4205088:1798911507833832608','دروازه',NULL,NULL,'[8875,3739,1011,495,63,148,556,1389,105,6477]');
INSERT INTO "results" VALUES(8,1,1798911510715,NULL,NULL,2,2,2,2,NULL,NULL,1,0,NULL,'9000:1798911507803580936',NULL,'truncated','truncated: the JPEG data ends before the picture does','[null,null,null,null,null,null,null,null,null,null]');
INSERT INTO "results" VALUES(10,3,1798911510715,NULL,NULL,2,2,2,2,1280,720,1,3,0,'90735:1798911507801832609',NULL,NULL,NULL,'[3011,478,986,510,50,169,922,1519,125,null]');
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
INSERT INTO "runs" VALUES(1,1,'scan','["file:///tmp/samples-3x9148m5/bank"]','8ec82de1b9009b38fd7f5e27ab9a28cafa0f778919e7e34ec9c6caa15169100d',1,NULL,1798911508214,0,1798911508285,1798911509389,NULL,1,NULL,6,0,0,6,6,7,9,'{"truncated":1}',NULL,1798911508218,0);
INSERT INTO "runs" VALUES(2,2,'scan','["file:///tmp/samples-3x9148m5/bank/north"]','a2ec5c0dc235ff76c62d415a08ff321622ed4e0f0b04151b3cc91d5e104f252b',1,NULL,1798911509453,0,1798911509557,1798911510717,NULL,1,NULL,3,0,0,3,3,3,4,'{"truncated":1}',NULL,1798911509456,0);
INSERT INTO "runs" VALUES(3,3,'scan','["file:///tmp/samples-3x9148m5/bank"]','8ec82de1b9009b38fd7f5e27ab9a28cafa0f778919e7e34ec9c6caa15169100d',1,NULL,1798911510829,0,1798911510907,NULL,NULL,1,NULL,6,0,0,5,0,0,0,'{}',NULL,1798911510830,0);
CREATE TABLE sources (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	uri TEXT NOT NULL, 
	CONSTRAINT sources_pk PRIMARY KEY (id), 
	CONSTRAINT sources_key_unique UNIQUE ("key")
);
INSERT INTO "sources" VALUES(1,'file:///tmp/samples-3x9148m5/bank','file:///tmp/samples-3x9148m5/bank');
INSERT INTO "sources" VALUES(2,'file:///tmp/samples-3x9148m5/bank/north','file:///tmp/samples-3x9148m5/bank/north');
CREATE TABLE timing_histograms (
	run_id INTEGER NOT NULL, 
	worker_id INTEGER NOT NULL, 
	monochrome BOOLEAN NOT NULL, 
	histograms BLOB NOT NULL, 
	CONSTRAINT timing_histograms_pk PRIMARY KEY (run_id, worker_id, monochrome), 
	CONSTRAINT timing_histograms_run_id_fk FOREIGN KEY(run_id) REFERENCES runs (id), 
	CONSTRAINT timing_histograms_worker_id_fk FOREIGN KEY(worker_id) REFERENCES workers (id)
);
INSERT INTO "timing_histograms" VALUES(1,1,0,X'7801EDD731AEC2300CC6F1C2C20A6262606740E21248EC2C5C861B7203583806239397A04F4E20216EF57F4B54C7B1DD5FF55EFBEEBBD9C00F0208B415E8F55BA6FAA671EFBAAD0ED5114000817E028F6BBFDE7446A0B640FA3E8F5AFFD7394BCF97E6D776A31E0208201055E0B28E3A19734510B0F7A7ADDFCEE49DF7F6BFEDDBEBDCD4EEA797237D11400081D602876DEB0ED4476018BCEF02B5AFE2CAB4345FD5691D1FCB9CAD1DA88F000208F416382F7A4F40FF2908CCC54DE4BEEF2DCF56518E30020820800002550556BC78AA7AE616CB65B73CB5E6F6230F010410400001043E05F6EA1FF9CF54220104EC7BC81BC5F26CAD9DEFD5631F01041040008131089C9663989219A308E47E57FD3AAFF5B155D5F3F6D5392FDEAAAED7977D0410400081FF0ADC36FFED4737046A08A8EF1415B79EB66FABC5D59A9BA7CE134700010410882DF0E40F7DE807A41E8F8AA7376379B6A6FBEABA345FD5218E0002082080406481D731F274E5B3F1FE2E378B7C62AACF33BD2FEF3AF233623604104060CC026F80890739');
INSERT INTO "timing_histograms" VALUES(1,1,1,X'7801EDDBB10DC230100550406C448728A0834DD267001A26621AC661829C94C2B1EFF25272C8F6BD1FC9D7E4773F780810D899C07167FD6A970001024B02F379A9E27702F905DCF7F933D4010102045A0A7C5B2E6EEDF402E688F4116A80000102040281E91414950874163087750EC0F6040810282EF074D1144FB86F7B5EAFBEFE76274080008158E01A97550711304F0C128463102040804029814FA96E34B356C07CB556CCFF09102040A092C0C3455829CE617AF15A0D13858310204080402070BB0445250204520B984753C7E7F004086C20F0DA600F5BB41370CFB5B3B53201020408D41778FB6EBE7EC8893B34E7250ECFD10910209040E00F19670539');
INSERT INTO "timing_histograms" VALUES(2,2,0,X'7801EDD6BB11C2300C0050727CEEA828681982E1D881451884256818858A2377A9FD494C9CF8A5491149969E8BE872DD780810F8934097794E6E5EE671D2081020D08CC0E3D4CCA8066D4060AE7D61AE731BB85223122040A0A8C06757B4BCE204A20452F788D4F8A8260411204080407302EF7D73231BB86281B1FBCDD8FC8A69B446800001020504BA6D81A24A362730D5FE31559DE62EC0C004081020902570CBCA92545A20B40F84BE97EE4F7D0204081020B00681B31FEA1AAE313843EA35A7C6071B104080000102042A14781D2A6C4A4B042205867D6D7847A609234080000102BDC0FD0882C0F20572F7A0DCBCE58B9980000102047E024F0C8B1418FBFF1E9BBF48344D13204080000102040810204080000102BDC017D53C05A8');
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
INSERT INTO "workers" VALUES(1,'sample:4657',1,NULL,1798911508220,1798911509333,1798911509430,NULL);
INSERT INTO "workers" VALUES(2,'sample:4657',1,NULL,1798911509464,1798911510590,1798911510760,NULL);
INSERT INTO "workers" VALUES(3,'sample:4657',1,NULL,1798911510844,1798911510894,1798911510929,NULL);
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
