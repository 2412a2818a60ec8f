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
INSERT INTO "bank" VALUES('598ad47ddb4e',1);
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
INSERT INTO "batches" VALUES(4,3,1,4,X'78018B8E56D22FC92DD02F4ECC2DC8492DD62DAA4A49374E8D4FD14F4ACCCBD6CFCB2F2AC9D037323032D13530D63530D54F2E2DD1CB2A4857D251B2343030B03234B7B4B03434343731B004420323634303A5581DD28C2C294A4C4BCB4C861B6B6E6C8A62AE859981A9A9810921736FACBFB1F166C78DE53736DD6C47B8D84C3F273F2F7D38E0518F0CB658D44FCD2D28A984A65B13734B230BD4740BCA12A604F303AE749B97999E51F27EFB043737A80D6686C68696A83658189A1A185B2AC5C602002E777092',0,NULL,0,NULL,NULL,NULL,0,NULL);
INSERT INTO "batches" VALUES(5,3,1,1,X'78018B8E56D22FC92DD02F4ECC2DC8492DD62DAA4A49374E8D4FD14F4ACCCBD6BFB1FEC6C69B1D3796DFD874B35DDFC8C0C844D7C058D7C04CBF20313DB558AF24334D4947C9C4C8C0D4C0C2C2CAD0DCD2C2D2D0D0DCC4C0D2C8D2C2D8C0D2CC5229361600E3CB2041',0,NULL,0,NULL,NULL,NULL,0,NULL);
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
INSERT INTO "configurations" VALUES(1,'4bab111872873169bbd469cb3fa23babc6ddb169e00365f51ef832a80084fcda','b85e0baa972e50ed7cc6c42cbb146b147448fd11e8c101fef2b33b9d428d98b7','1','{"method": "auto", "read": true, "max_pixels": 120000000, "tiling": {"halve_above": 200000, "max_level_pixels": 1000000, "coarsest": 64, "grey_levels": 1, "tile_size": 400, "overlap": 32}, "clustering": {"kernel": "gaussian", "bandwidths": [0.14], "second_bandwidth": 0.1, "span": 400, "contrast": 0.15, "sample_spacing": 9, "closing": 9, "min_area": 42, "coarse_min_area": 80}, "geometry": {"min_aspect": 1.2, "max_aspect": 12.0, "min_length": 11.0, "max_area": 1000000.0, "min_fill": 0.3, "max_roll": 60.0}, "edges": {"spread": 3.5, "faintest": 24, "min_density": 0.04, "max_density": 100.0}, "verifying": {"min_candidates": 8, "max_candidates": 48, "min_proposal": 0.3, "min_width": 28.0, "min_score": 0.5}}','{"pattern": "{camera}/%Y-%m-%d", "camera": null, "timezone": "Asia/Tehran", "timezone_assumed": false, "cameras": {}}');
INSERT INTO "configurations" VALUES(2,'037f07e0d8e1853afdfbf56dc71979804a58730a6bdd918caac42485bc689783','74deb890777b63b8c888bb6a516ba9f11a9789e2c8ef970899225e9ccd3ac525','1','{"method": "auto", "read": false, "max_pixels": 120000000, "tiling": {"halve_above": 200000, "max_level_pixels": 1000000, "coarsest": 64, "grey_levels": 1, "tile_size": 400, "overlap": 32}, "clustering": {"kernel": "gaussian", "bandwidths": [0.14], "second_bandwidth": 0.1, "span": 400, "contrast": 0.15, "sample_spacing": 9, "closing": 9, "min_area": 42, "coarse_min_area": 80}, "geometry": {"min_aspect": 1.2, "max_aspect": 12.0, "min_length": 11.0, "max_area": 1000000.0, "min_fill": 0.3, "max_roll": 60.0}, "edges": {"spread": 3.5, "faintest": 24, "min_density": 0.04, "max_density": 100.0}, "verifying": {"min_candidates": 8, "max_candidates": 48, "min_proposal": 0.3, "min_width": 28.0, "min_score": 0.5}}','{"pattern": null, "camera": null, "timezone": "Etc/UTC", "timezone_assumed": true, "cameras": {}}');
INSERT INTO "configurations" VALUES(3,'d178f60bd135effefd54902d06db8d4e86100ea2505690d526fdcfb6815fc477','ba222793c61d8a50ffd9433e2271c669eea172d04c6f98ec1c287c64cd1b7042','1','{"method": "paper", "read": true, "max_pixels": 120000000, "tiling": {"halve_above": 1000000000, "max_level_pixels": 1100000, "coarsest": 800, "grey_levels": 0, "tile_size": 800, "overlap": 200}, "clustering": {"kernel": "gaussian", "bandwidths": [0.2], "second_bandwidth": 0.0, "span": 0, "contrast": 0.0, "sample_spacing": 8, "closing": 9, "min_area": 1000, "coarse_min_area": 1000}, "geometry": {"min_aspect": 2.3, "max_aspect": 6.5, "min_length": 0.0, "max_area": 60000.0, "min_fill": 0.7, "max_roll": 50.0}, "edges": {"spread": 0.5, "faintest": 0, "min_density": 0.2, "max_density": 0.4}, "verifying": {"min_candidates": 8, "max_candidates": 48, "min_proposal": 0.3, "min_width": 28.0, "min_score": 0.5}}','{"pattern": null, "camera": null, "timezone": "Etc/UTC", "timezone_assumed": true, "cameras": {}}');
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
INSERT INTO "detections" VALUES(3,0,87244,1.0,0.9984,'41ل','41ل87244','[[995.9,479.1],[1112.8,479.1],[1112.5,507.2],[995.7,507.3]]',NULL);
INSERT INTO "detections" VALUES(3,1,21422,1.0,0.9922,'58س','58س21422','[[598.3,430.7],[689.3,430.7],[688.9,451.9],[597.9,452.0]]','[["58س21432",0.0046],["58س21423",0.0015]]');
INSERT INTO "detections" VALUES(3,2,96510,1.0,0.9984,'73ق','73ق96510','[[174.7,492.0],[297.8,491.8],[298.1,521.3],[175.0,521.6]]',NULL);
INSERT INTO "detections" VALUES(5,0,43120,1.0,0.9973,'87م','87م43120','[[436.3,569.9],[607.7,569.4],[608.1,609.4],[436.6,609.8]]',NULL);
INSERT INTO "detections" VALUES(6,0,52879,1.0,0.998,'64ن','64ن52879','[[367.4,365.2],[480.8,312.5],[493.4,339.8],[380.0,392.6]]','[["64ن53879",0.0014]]');
INSERT INTO "detections" VALUES(7,0,38211,1.0,0.9969,'15الف','15الف38211','[[593.5,438.8],[689.9,438.3],[690.9,461.2],[594.5,461.7]]',NULL);
INSERT INTO "detections" VALUES(7,1,74933,1.0,0.9971,'26ت','26ت74933','[[172.8,487.7],[296.1,487.7],[295.8,517.7],[172.6,517.7]]',NULL);
INSERT INTO "detections" VALUES(7,2,15666,1.0,0.9942,'39پ','39پ15666','[[990.4,487.6],[1117.8,486.8],[1116.9,517.7],[989.5,518.5]]','[["39پ15664",0.0027],["39پ15646",0.0015]]');
INSERT INTO "detections" VALUES(10,0,NULL,1.0,NULL,NULL,NULL,'[[995.9,479.1],[1112.8,479.1],[1112.5,507.2],[995.7,507.3]]',NULL);
INSERT INTO "detections" VALUES(10,1,NULL,1.0,NULL,NULL,NULL,'[[598.3,430.7],[689.3,430.7],[688.9,451.9],[597.9,452.0]]',NULL);
INSERT INTO "detections" VALUES(10,2,NULL,1.0,NULL,NULL,NULL,'[[174.7,492.0],[297.8,491.8],[298.1,521.3],[175.0,521.6]]',NULL);
CREATE TABLE erasures (
	"key" BLOB NOT NULL, 
	CONSTRAINT erasures_pk PRIMARY KEY ("key")
)
 WITHOUT ROWID

;
INSERT INTO "erasures" VALUES(X'4FE8115E362C5F7B728431DE615DD604');
CREATE TABLE images (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	page INTEGER NOT NULL, 
	path TEXT NOT NULL, 
	full_path TEXT
);
INSERT INTO "images" VALUES(1,0,'/tmp/samples-rzdg3e_d/bank/north/2024-03-05/cut.jpg',NULL);
INSERT INTO "images" VALUES(3,0,'/tmp/samples-rzdg3e_d/bank/north/2024-03-05/traffic.jpg',NULL);
INSERT INTO "images" VALUES(4,0,'/tmp/samples-rzdg3e_d/bank/دروازه/2024-03-06/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglongl330b182fa4bd6c77b251251bc14bc42e','/tmp/samples-rzdg3e_d/bank/دروازه/2024-03-06/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/empty.jpg');
INSERT INTO "images" VALUES(5,0,'/tmp/samples-rzdg3e_d/bank/دروازه/2024-03-06/night﷐FF.jpg',NULL);
INSERT INTO "images" VALUES(6,0,'/tmp/samples-rzdg3e_d/bank/دروازه/2024-03-06/pages.tif',NULL);
INSERT INTO "images" VALUES(7,1,'/tmp/samples-rzdg3e_d/bank/دروازه/2024-03-06/pages.tif',NULL);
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
INSERT INTO "results" VALUES(1,1,1798911742851,1,1709584200000,1,1,1,1,NULL,NULL,1,0,NULL,'9000:1798911740909002310','north','truncated','truncated: the JPEG data ends before the picture does','[null,null,null,null,null,null,null,null,null,null]');
INSERT INTO "results" VALUES(3,3,1798911742851,1,1709584200000,1,1,1,1,1280,720,1,3,0,'90735:1798911740908605504','north',NULL,NULL,'[2537,352,5073,3171,67,193,954,1426,96,1322]');
INSERT INTO "results" VALUES(4,4,1798911742851,NULL,1709670600000,1,1,1,1,800,600,1,0,0,'47928:1798911740908909050','دروازه',NULL,NULL,'[989,425,5145,562,81,206,535,1244,38,8]');
INSERT INTO "results" VALUES(5,5,1798911742918,NULL,1709670600000,1,1,1,1,1028,1028,1,1,1,'61319:1798911740908815039','دروازه',NULL,NULL,'[1141,172,4699,391,63,151,360,814,99,616]');
INSERT INTO "results" VALUES(6,6,1798911742918,NULL,1709670600000,1,1,1,1,800,600,2,1,0,'4205088:1798911740929830969','دروازه',NULL,NULL,'[14663,271,488,267,58,96,349,762,56,603]');
INSERT INTO "results" VALUES(7,7,1798911742918,NULL,1709670600000,1,1,1,1,1280,720,2,3,0,'4205088:1798911740929830969','دروازه',NULL,NULL,'[8418,330,4906,592,56,147,549,1220,106,5759]');
INSERT INTO "results" VALUES(8,1,1798911744201,NULL,NULL,2,2,2,2,NULL,NULL,1,0,NULL,'9000:1798911740909002310',NULL,'truncated','truncated: the JPEG data ends before the picture does','[null,null,null,null,null,null,null,null,null,null]');
INSERT INTO "results" VALUES(10,3,1798911744201,NULL,NULL,2,2,2,2,1280,720,1,3,0,'90735:1798911740908605504',NULL,NULL,NULL,'[7177,462,953,504,48,158,4905,1492,106,null]');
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
INSERT INTO "runs" VALUES(1,1,'scan','["file:///tmp/samples-rzdg3e_d/bank"]','0c3fe3d1a5142bf205eeedbf9ad1a1fe5d596bddde5d953ce0422b4f7dabdd39',1,NULL,1798911741397,0,1798911741564,1798911742923,NULL,1,NULL,6,0,0,6,6,7,9,'{"truncated":1}',NULL,1798911741400,0);
INSERT INTO "runs" VALUES(2,2,'scan','["file:///tmp/samples-rzdg3e_d/bank/north"]','e0d02269300f758b6481c057ff467973f6e47fedb2cdda17077ac3adc3ed5a27',1,NULL,1798911742993,0,1798911743103,1798911744207,NULL,1,NULL,3,0,0,3,3,3,4,'{"truncated":1}',NULL,1798911742993,0);
INSERT INTO "runs" VALUES(3,3,'scan','["file:///tmp/samples-rzdg3e_d/bank"]','0c3fe3d1a5142bf205eeedbf9ad1a1fe5d596bddde5d953ce0422b4f7dabdd39',1,NULL,1798911744336,0,1798911744402,NULL,NULL,1,NULL,6,0,0,5,0,0,0,'{}',NULL,1798911744337,0);
CREATE TABLE sources (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	uri TEXT NOT NULL, 
	CONSTRAINT sources_pk PRIMARY KEY (id), 
	CONSTRAINT sources_key_unique UNIQUE ("key")
);
INSERT INTO "sources" VALUES(1,'file:///tmp/samples-rzdg3e_d/bank','file:///tmp/samples-rzdg3e_d/bank');
INSERT INTO "sources" VALUES(2,'file:///tmp/samples-rzdg3e_d/bank/north','file:///tmp/samples-rzdg3e_d/bank/north');
CREATE TABLE timing_histograms (
	run_id INTEGER NOT NULL, 
	worker_id INTEGER NOT NULL, 
	monochrome BOOLEAN NOT NULL, 
	histograms BLOB NOT NULL, 
	CONSTRAINT timing_histograms_pk PRIMARY KEY (run_id, worker_id, monochrome), 
	CONSTRAINT timing_histograms_run_id_fk FOREIGN KEY(run_id) REFERENCES runs (id), 
	CONSTRAINT timing_histograms_worker_id_fk FOREIGN KEY(worker_id) REFERENCES workers (id)
);
INSERT INTO "timing_histograms" VALUES(1,1,0,X'7801EDD6BB0D023110455143B20119126510500111E55001210919B540394894414EB22FB164F9A361F1EC5E92917FC3F858603FF6ABC00701047C0994FE6AE379B56D5F2A548B000208D40B3C2FF56B588140AF02F13D6F5DA755FED63C53AFB3F6231F020820D09BC06DE8AD22EAF12890BA9FD5AFA8BDC5ED5CBFC689082080000208580A0C47CB6CE442A04D40EF22C5B62C7E56ADC75297B25F3F2743A50820B03481CF76693B66BFBF10D0BD6E95DB3A9F555DA93CBC675232F4238000027D0B9CF803EFFB80C6EAF42ED07129C6C5A7FAE379B4114000010410402084B72E58306625A0F790626E73B9791A57CCE5631C0104104000010F02AF8D872AA9D1BB40E9FB29F52C2F5D5F3ACFBB27F52380000208D8085C773679C882C094027AEF28E6BE3B7E5F95AECBE5651C01041040C0B7C0990BE1AF0758CA9F9A97EAD7A634AEA87E220208208000020884703FCC5B81FBDFF7F95A9F9F75BE56DDB88EB8DD9A9775082080000275025F7B1E07F0');
INSERT INTO "timing_histograms" VALUES(1,1,1,X'7801EDD6BB118330100540FF2A70076EC00590B810874E68C035B8049A7091A4845222F4D0121148734F7B1AB8E971F210201022700EC929260102045204BEB794A47212A8173037D49BD9418000819104FE231DD6598B05CC0FC554161220408040B0C0FB1E1C5E74026102E6CBB086894B80C0E1057E3ECC87EF714F0774DD7AEA862C04081020F0421025608E886A97B004081020D0B9C0D2793EF1DA0A98B3DA7AAB4680000102FB0ACC7E7CFB366090EAAED9208D764C02040884093CAF6181C525B011305F6D30BC1220408040B5C0A77A870D4902E684A46EC94A80000102AD05E64BEB8AEA11281730C7955B594980000102F5022B532404BE');
INSERT INTO "timing_histograms" VALUES(2,2,0,X'7801EDD6B10DC2400C004022448128113593310E0D532056A06201B642A24A93CAFF49A47FE7D2A020DBB12F91FCDFDBCE4580402702C3CC3EE7E6CF7CBC740204083427F0BC36D7928608140B64DDEF59E72A7EC112081020B092C067BF526165090404C63D3FFE065284102040800081C5041E87C54A2944A05860E9F3CFD2F58A079240800001025D09BCCE5DB5ABD9A4025B39BF6C65CEA49FA9B108104828704F385386916AF7656D5E063333102040800081528193C5594AD6657CF43547E3BA44D03401020408109808FC2E933FDC12685820CB392DCB1C0D7F2A5A2340804048603886C204116852A0F63C519BD72482A608102040A05AE05D9D29B10581E83E8FC6B530931E081020408000010204081020408000817505FE88B60657');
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
INSERT INTO "workers" VALUES(1,'sample:6722',1,NULL,1798911741405,1798911742613,1798911742960,17000,NULL);
INSERT INTO "workers" VALUES(2,'sample:6722',1,NULL,1798911743006,1798911744150,1798911744256,17000,NULL);
INSERT INTO "workers" VALUES(3,'sample:6722',1,NULL,1798911744343,1798911744394,1798911744415,17000,NULL);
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
