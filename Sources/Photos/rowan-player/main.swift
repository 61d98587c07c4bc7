import PhotoMedia

let service = PlayingService()
HelperService.run(service.answer)
